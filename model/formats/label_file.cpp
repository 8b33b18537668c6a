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

QStringList labelColumns()
{
    return {"frame",         "x",           "y",         "class",        "level",
            "author",        "origin",      "level_for", "source_class", "remark",
            "model_opinion", "first_level", "revision"};
}

Result<std::optional<Level>> levelIn(const Table& table, const TableRow& row, const QString& column)
{
    if (table.cell(row, column).isEmpty())
        return std::optional<Level>();
    return table.wholeNumber(row, column).and_then([&](int number) -> Result<std::optional<Level>> {
        if (const auto level = Level::checked(number))
            return level;
        return lineFailure(table.path, row.line, QObject::tr("level must be from 0 to 10, not %1").arg(number));
    });
}

Result<LabelRow> labelFrom(const Table& table, const TableRow& row)
{
    const auto point = pointFrom(table, row);
    if (!point)
        return failure(point.error());
    const auto reaches = [&](const char* column) { return table.columns.first(row.cells.size()).contains(column); };
    if (!reaches("class") && !reaches("level"))
        return lineFailure(table.path, row.line, QObject::tr("the row ends before its class and level"));

    const auto level = levelIn(table, row, "level");
    const auto firstLevel = levelIn(table, row, "first_level");
    if (!level || !firstLevel)
        return failure(level ? firstLevel.error() : level.error());
    LabelRow label{*point, classNameFrom(table.cell(row, "class")), *level, table.cell(row, "author")};
    label.firstLevel = *firstLevel;
    label.sourceClass = table.cell(row, "source_class");
    // A level that has been typed in beside a remark is the later word.
    if (!label.level)
        label.remark = remarkNames.find(classNameFrom(table.cell(row, "remark")).toStdString());
    if (const QString opinion = table.cell(row, "model_opinion").toLower(); opinion == "shown" || opinion == "hidden")
        label.wasModelShown = opinion == "shown";
    if (const auto revision = table.wholeNumber(row, "revision"))
        label.revision = std::clamp(*revision, 0, 1'000'000'000);
    label.origin = originNames.find(table.cell(row, "origin").toLower().toStdString()).value_or(Origin::Import);
    label.levelFor = classNameFrom(table.cell(row, "level_for"));
    return label;
}

/// A column that is left out is fine, but one that may be misspelt would be dropped without a word.
Result<> checkColumns(const Table& table)
{
    const QStringList known = labelColumns() + QStringList{"", "pixels", "confidence", "label"};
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
    return readTable(path, {"frame", "x", "y"}).and_then([](Table table) {
        table.columns.replaceInStrings(" ", "_");
        return checkColumns(table).and_then(
            [&] { return table.convertRows(std::bind_front(labelFrom, std::cref(table))); });
    });
}

QByteArray labelFileText(const QList<LabelRow>& rows)
{
    const auto cellOf = [](std::optional<Level> level) { return level ? QString::number(level->value()) : QString(); };
    QByteArray text = csvLine(labelColumns());
    for (const LabelRow& row : rows) {
        const QString opinion = row.wasModelShown == true ? "shown" : "hidden";
        text += csvLine({row.point.frame, QString::number(row.point.pixel.x), QString::number(row.point.pixel.y),
                         row.className, cellOf(row.level), row.author, QString::fromUtf8(originNames.of(row.origin)),
                         row.levelFor, row.sourceClass,
                         row.remark ? QString::fromUtf8(remarkNames.of(*row.remark)) : QString(),
                         row.wasModelShown ? opinion : QString(), cellOf(row.firstLevel),
                         row.revision ? QString::number(*row.revision) : QString()});
    }
    return text;
}

} // namespace beliefnet
