// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/legend_file.h"

#include "model/formats/decoding/plain_text.h"
#include "model/formats/files.h"
#include "model/formats/label_file.h"
#include "model/formats/table.h"

#include <QColor>
#include <QFileInfo>
#include <QObject>
#include <QRegularExpression>

namespace beliefnet {
namespace {

/// `#rrggbb`, or three numbers.
Result<QRgb> legendColourFrom(const QString& text)
{
    static const QRegularExpression hex("^#?([0-9a-fA-F]{6})$");
    static const QRegularExpression triple(R"(^[(\[]?\s*(\d{1,3})[,;\s]+(\d{1,3})[,;\s]+(\d{1,3})\s*[)\]]?$)");
    QColor colour;
    if (const auto digits = hex.match(text); digits.hasMatch())
        colour = QColor(u'#' + digits.captured(1));
    else if (const auto parts = triple.match(text); parts.hasMatch())
        colour = QColor(parts.captured(1).toInt(), parts.captured(2).toInt(), parts.captured(3).toInt());
    if (!colour.isValid())
        return failure(QObject::tr("a colour is written like #33aa55 or 51,170,85, not \"%1\"").arg(text));
    return colour.rgb();
}

Result<> addLegendEntry(Legend& legend, LegendEntry entry, const QString& colourText)
{
    if (!colourText.isEmpty()) {
        const auto colour = legendColourFrom(colourText);
        if (!colour)
            return failure(colour.error());
        entry.colour = *colour;
    }
    if (entry.name.isEmpty())
        return failure(QObject::tr("the class has no name"));
    if (legend.size() + 1 >= maximumLegendSize)
        return failure(QObject::tr("there are more classes than the limit of %1").arg(maximumLegendSize - 1));
    for (const LegendEntry& earlier : std::as_const(legend)) {
        if (entry.value && earlier.value == entry.value && earlier.name != entry.name)
            return failure(QObject::tr("\"%1\" has the same value as \"%2\"").arg(entry.name, earlier.name));
        if (earlier.name == entry.name && earlier.className != entry.className)
            return failure(QObject::tr("\"%1\" is given two classes").arg(entry.name));
    }
    legend.append(entry);
    return {};
}

/// `position` counts the lines before it that are no comments.
Result<> addLegendLine(Legend& legend, const QString& line, int position)
{
    static const QRegularExpression labelMap(R"(^([^:]*):([^:]*,[^:]*|[^:]*(?=:)|\s*\d+\s+\d+\s+\d+)(?::[^:]*){0,2}$)");
    static const QRegularExpression colourMap(R"(^(\d{1,9})\s+(\S.*?)\s+(\d+\s+\d+\s+\d+)$)");
    static const QRegularExpression numbered(R"(^(\d{1,9})(?:\s*[:,;\t]\s*|\s+)(\S.*)$)");
    if (const auto match = labelMap.match(line); match.hasMatch())
        return addLegendEntry(legend, {match.captured(1).trimmed(), position}, match.captured(2).trimmed());
    for (const QRegularExpression* pattern : {&colourMap, &numbered}) {
        if (const auto match = pattern->match(line); match.hasMatch())
            return addLegendEntry(legend, {match.captured(2), match.captured(1).toInt()}, match.captured(3));
    }
    return addLegendEntry(legend, {line, position}, {});
}

QString firstColumnOf(const Table& table, const QStringList& names)
{
    const auto found = std::ranges::find_if(names, [&](const QString& name) { return table.columns.contains(name); });
    return found == names.end() ? QString("?") : *found;
}

QString valueColumnOf(const Table& table)
{
    return firstColumnOf(table, {"output_value", "label_key", "value", "id", "index", "class_id"});
}

QString colourColumnOf(const Table& table)
{
    return firstColumnOf(table, {"display_color", "hex", "colour", "color", "rgb", "r"});
}

Result<Legend> legendFromTable(const Table& table, const QString& nameColumn, const QString& classColumn)
{
    const QString valueColumn = valueColumnOf(table);
    const QString colourColumn = colourColumnOf(table);
    Legend legend;
    for (const TableRow& row : table.rows) {
        LegendEntry entry{.name = table.cell(row, nameColumn),
                          .className = classNameFrom(table.cell(row, classColumn))};
        if (!table.cell(row, valueColumn).isEmpty()) {
            const auto value = table.wholeNumber(row, valueColumn);
            if (!value)
                return failure(value.error());
            entry.value = *value;
        }
        QString colour = table.cell(row, colourColumn);
        if (colourColumn == "r" && !colour.isEmpty())
            colour += u',' + table.cell(row, "g") + u',' + table.cell(row, "b");
        if (const auto added = addLegendEntry(legend, entry, colour); !added)
            return lineFailure(table.path, row.line, added.error());
    }
    return legend;
}

Result<> checkLegendSize(const QString& path)
{
    if (QFileInfo(path).size() > maximumLegendBytes)
        return fileFailure(path,
                           QObject::tr("the file is larger than the limit of %1 MB").arg(maximumLegendBytes >> 20));
    return {};
}

/// With the name of its column of names.
Result<std::pair<Table, QString>> readLegendTable(const QString& path)
{
    for (const QString column : {"class_name", "class name", "name", "class", "label"}) {
        auto table = readTable(path, {column});
        if (!table)
            continue;
        table->columns.replaceInStrings(" ", "_");
        if (valueColumnOf(*table) != "?" || colourColumnOf(*table) != "?")
            return std::pair(*table, QString(column).replace(u' ', u'_'));
    }
    return readTable(path, {"class_name", "value"}).map([](const Table& table) {
        return std::pair(table, QString("class_name"));
    });
}

} // namespace

Result<Legend> parseLegendText(const QByteArray& bytes)
{
    constexpr qsizetype longestLine = 500;
    const QStringList lines = linesOf(bytes).split(u'\n');
    Legend legend;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        // LabelMe's lists start with `__ignore__`, which takes no number.
        if (line.isEmpty() || line.startsWith(u'#') || (legend.isEmpty() && line == "__ignore__"))
            continue;
        const bool isText =
            line.size() <= longestLine && !line.contains(QChar::ReplacementCharacter) && !line.contains(QChar::Null);
        const Result<> added = isText ? addLegendLine(legend, line, static_cast<int>(legend.size()))
                                      : failure(QObject::tr("this is not a class's name in UTF-8"));
        if (!added)
            return failure(QObject::tr("line %1: %2").arg(index + 1).arg(added.error()));
    }
    return legend;
}

Result<Legend> readLegendFile(const QString& path)
{
    return checkLegendSize(path).and_then([&]() -> Result<Legend> {
        if (path.endsWith(".csv", Qt::CaseInsensitive)) {
            return readLegendTable(path).and_then(
                [](const auto& found) { return legendFromTable(found.first, found.second, "?"); });
        }
        return readBytes(path).and_then([&](const QByteArray& bytes) { return inFile(path, parseLegendText(bytes)); });
    });
}

bool isLegendTable(const QString& path)
{
    static const QRegularExpression knownHeader(R"(\b(output_value|label_key)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    return checkLegendSize(path) &&
           (readLegendTable(path) || QString::fromUtf8(readBytes(path).value_or(QByteArray())).contains(knownHeader));
}

Result<Legend> readMappingFile(const QString& path)
{
    return checkLegendSize(path)
        .and_then([&] { return readTable(path, {"source_class", "class"}); })
        .and_then([](const Table& table) { return legendFromTable(table, "source_class", "class"); });
}

QByteArray mappingCsv(const Legend& legend)
{
    QByteArray csv = csvLine({"source_class", "class", "value", "colour"});
    for (const LegendEntry& entry : legend) {
        csv += csvLine({entry.name, entry.className, entry.value ? QString::number(*entry.value) : QString(),
                        entry.colour ? QColor(*entry.colour).name() : QString()});
    }
    return csv;
}

QRgb vocColour(int index)
{
    std::array<int, 3> channels{};
    for (int bit = 0; bit < 8; ++bit)
        channels[bit % 3] |= (index >> bit & 1) << (7 - bit / 3);
    return qRgb(channels[0], channels[1], channels[2]);
}

} // namespace beliefnet
