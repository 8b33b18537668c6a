// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/tag_file.h"

#include "model/formats/files.h"
#include "model/formats/table.h"

#include <QObject>

#include <set>

namespace beliefnet {

Result<QList<TagRow>> readTagFile(const QString& path)
{
    const auto table = readTable(path, {"frame"});
    if (!table)
        return failure(table.error());
    if (table->columns.contains("x") && table->columns.contains("y"))
        return fileFailure(path, QObject::tr("this has x and y columns, so it holds labels, not tags"));

    QList<TagRow> rows;
    for (const TableRow& row : table->rows) {
        TagRow tagRow{row.line, table->cell(row, "frame"), {}};
        for (qsizetype index = 0; index < row.cells.size(); ++index) {
            if (table->columns[index] != "frame" && !row.cells[index].isEmpty())
                tagRow.tags.insert(table->columns[index].simplified(), row.cells[index].simplified());
        }
        rows.append(tagRow);
    }
    return rows;
}

QByteArray tagFileText(const QList<TagRow>& rows)
{
    std::set<QString> keys;
    for (const TagRow& row : rows)
        keys.insert(row.tags.keyBegin(), row.tags.keyEnd());
    QByteArray text = csvLine(QStringList{"frame"} + QStringList(keys.begin(), keys.end()));
    for (const TagRow& row : rows) {
        QStringList cells{row.frame};
        for (const QString& key : keys)
            cells.append(row.tags.value(key));
        text += csvLine(cells);
    }
    return text;
}

} // namespace beliefnet
