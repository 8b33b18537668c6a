// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/label_file.h"

#include "model/formats/files.h"
#include "model/formats/table.h"

#include <QObject>

namespace beliefnet {
namespace {

Result<PointRow> pointFrom(const Table& table, const TableRow& row)
{
    const auto x = table.wholeNumber(row, "x");
    const auto y = table.wholeNumber(row, "y");
    if (!x || !y)
        return failure(x ? y.error() : x.error());
    return PointRow{row.line, table.cell(row, "frame"), {*x, *y}};
}

Result<LabelRow> labelFrom(const Table& table, const TableRow& row)
{
    const auto point = pointFrom(table, row);
    if (!point)
        return failure(point.error());
    const auto reaches = [&](const char* column) { return table.columns.first(row.cells.size()).contains(column); };
    if (!reaches("class") && !reaches("level"))
        return lineFailure(table.path, row.line, QObject::tr("the row ends before its class and level"));

    LabelRow label{*point, classNameFrom(table.cell(row, "class")), std::nullopt, table.cell(row, "author")};
    if (!table.cell(row, "level").isEmpty()) {
        const auto number = table.wholeNumber(row, "level");
        if (!number)
            return failure(number.error());
        label.level = Level::checked(*number);
        if (!label.level)
            return lineFailure(table.path, row.line, QObject::tr("level must be from 0 to 10, not %1").arg(*number));
    }
    label.origin = originNames.find(table.cell(row, "origin").toLower().toStdString()).value_or(Origin::Import);
    label.levelFor = classNameFrom(table.cell(row, "level_for"));
    return label;
}

/// A column that is left out is fine, but one that may be misspelt would be dropped without a word.
Result<> checkColumns(const Table& table)
{
    const QStringList known{"",       "frame",  "x",         "y",      "class",        "level",
                            "author", "origin", "level_for", "pixels", "source_class", "confidence",
                            "label"};
    const bool hasClass = table.columns.contains("class");
    const bool hasLevel = table.columns.contains("level");
    if (!hasClass && !hasLevel)
        return fileFailure(table.path, QObject::tr("there is neither a \"class\" nor a \"level\" column"));
    for (const QString& column : table.columns) {
        if (!(hasClass && hasLevel) && !known.contains(column)) {
            return fileFailure(table.path,
                               QObject::tr("there is a \"%1\" column but no \"%2\"; rename it, or add an empty \"%2\"")
                                   .arg(column, hasClass ? "level" : "class"));
        }
    }
    return {};
}

} // namespace

QString classNameFrom(const QString& typed)
{
    return typed.simplified().toLower().replace(u' ', u'_');
}

Result<QList<PointRow>> readPointFile(const QString& path)
{
    return readTable(path, {"frame", "x", "y"}).and_then([](const Table& table) {
        return table.convertRows(std::bind_front(pointFrom, std::cref(table)));
    });
}

Result<QList<LabelRow>> readLabelFile(const QString& path)
{
    return readTable(path, {"frame", "x", "y"}).and_then([](const Table& table) {
        return checkColumns(table).and_then(
            [&] { return table.convertRows(std::bind_front(labelFrom, std::cref(table))); });
    });
}

QByteArray labelFileText(const QList<LabelRow>& rows)
{
    QByteArray text = csvLine({"frame", "x", "y", "class", "level", "author", "origin", "level_for"});
    for (const LabelRow& row : rows) {
        text += csvLine({row.point.frame, QString::number(row.point.pixel.x), QString::number(row.point.pixel.y),
                         row.className, row.level ? QString::number(row.level->value()) : QString(), row.author,
                         QString::fromUtf8(originNames.of(row.origin)), row.levelFor});
    }
    return text;
}

} // namespace beliefnet
