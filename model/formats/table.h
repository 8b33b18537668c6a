// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QStringList>

namespace beliefnet {

struct TableRow {
    /// Where the row starts in the file, from 1.
    int line = 0;
    /// Trimmed, and no more than there are columns.
    QStringList cells;
};

/// A CSV file as spreadsheets save it: parted by commas, semicolons or tabs, perhaps with titles and blank rows.
struct Table {
    QString path;
    /// In lower case. A column without a name has no values.
    QStringList columns;
    QList<TableRow> rows;
    int headerLine = 0;

    /// Empty if there is no such column.
    QString cell(const TableRow& row, const QString& column) const { return row.cells.value(columns.indexOf(column)); }
    /// Also reads "3.0" and "3,0".
    Result<int> wholeNumber(const TableRow& row, const QString& column) const;
    /// With a decimal point or comma.
    Result<double> number(const TableRow& row, const QString& column) const;

    /// The list of what `convert` makes of each row, or its first failure.
    template <typename Convert, typename Row = typename std::invoke_result_t<Convert, const TableRow&>::value_type>
    Result<QList<Row>> convertRows(const Convert& convert) const
    {
        QList<Row> converted;
        for (const TableRow& row : rows) {
            auto one = convert(row);
            if (!one)
                return failure(one.error());
            converted.append(std::move(*one));
        }
        return converted;
    }
};

/// "path: line N: cause"
tl::unexpected<QString> lineFailure(const QString& path, int line, const QString& cause);

/// The header is the first row that has all the `required` columns.
Result<Table> readTable(const QString& path, const QStringList& required);

/// One CSV line. A cell that a spreadsheet would run as a formula gets an apostrophe, which `readTable` takes off.
QByteArray csvLine(const QStringList& cells);

} // namespace beliefnet
