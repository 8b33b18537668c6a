// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/table.h"

#include "model/formats/files.h"

#include <csv.h>

#include <QObject>
#include <QRegularExpression>

namespace beliefnet {
namespace {

bool looksLikeFormula(QStringView cell)
{
    while (cell.startsWith(u'\''))
        cell = cell.sliced(1);
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell.front());
}

struct ParsedRows {
    QList<TableRow> rows;
    TableRow open{1, {}};
    int line = 1;
    bool endsInsideQuotes = false;
};

void addCell(void* bytes, std::size_t size, void* target)
{
    QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).trimmed();
    if (cell.startsWith(u'\'') && looksLikeFormula(cell))
        cell.remove(0, 1);
    static_cast<ParsedRows*>(target)->open.cells.append(cell);
}

void endRow(int /*terminator*/, void* target)
{
    auto& parsed = *static_cast<ParsedRows*>(target);
    if (std::ranges::any_of(std::as_const(parsed.open.cells), [](const QString& cell) { return !cell.isEmpty(); }))
        parsed.rows.append(parsed.open);
    parsed.open = {parsed.line + 1, {}};
}

ParsedRows parseRows(const QByteArrayList& lines, unsigned char delimiter)
{
    ParsedRows parsed;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, delimiter);
    for (const QByteArray& line : lines) {
        csv_parse(&parser, line.constData(), static_cast<std::size_t>(line.size()), addCell, endRow, &parsed);
        csv_parse(&parser, "\n", 1, addCell, endRow, &parsed);
        ++parsed.line;
    }
    parsed.endsInsideQuotes = parsed.open.line != parsed.line;
    csv_free(&parser);
    return parsed;
}

QStringList asColumns(QStringList cells)
{
    for (QString& cell : cells)
        cell = cell.toLower();
    return cells;
}

Result<Table> tableFrom(const QString& path, const TableRow& header, const QList<TableRow>& rows)
{
    Table table{path, asColumns(header.cells), {}, header.line};
    for (const QString& column : std::as_const(table.columns)) {
        if (!column.isEmpty() && table.columns.count(column) > 1)
            return lineFailure(path, header.line, QObject::tr("there are two columns named \"%1\"").arg(column));
    }
    for (TableRow row : rows) {
        for (qsizetype index = 0; index < row.cells.size(); ++index) {
            if (!row.cells[index].isEmpty() && table.columns.value(index).isEmpty())
                return lineFailure(path, row.line,
                                   QObject::tr("\"%1\" is not under any column name").arg(row.cells[index]));
        }
        row.cells.resize(std::min(row.cells.size(), table.columns.size()));
        if (row.cells != header.cells)
            table.rows.append(row);
    }
    return table;
}

} // namespace

tl::unexpected<QString> lineFailure(const QString& path, int line, const QString& cause)
{
    return fileFailure(path, QObject::tr("line %1: %2").arg(line).arg(cause));
}

Result<int> Table::wholeNumber(const TableRow& row, const QString& column) const
{
    // Three zeros after a point or comma may be thousands, so they are refused.
    static const QRegularExpression pattern(R"(^([+-]?\d{1,9})(?:[.,](?:0{1,2}|0{4,}))?$)");
    const QString text = cell(row, column);
    if (const auto match = pattern.match(text); match.hasMatch())
        return match.capturedView(1).toInt();
    return lineFailure(path, row.line,
                       text.isEmpty() ? QObject::tr("%1 is missing").arg(column)
                                      : QObject::tr("%1 must be a plain whole number, not \"%2\"").arg(column, text));
}

Result<double> Table::number(const TableRow& row, const QString& column) const
{
    const QString text = cell(row, column);
    bool isNumber = false;
    const double value = QString(text).replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    if (isNumber && std::abs(value) < 1e9)
        return value;
    return lineFailure(path, row.line,
                       text.isEmpty() ? QObject::tr("%1 is missing").arg(column)
                                      : QObject::tr("%1 must be a plain number, not \"%2\"").arg(column, text));
}

Result<Table> readTable(const QString& path, const QStringList& required)
{
    auto text = readText(path);
    if (!text)
        return failure(text.error());
    const QByteArrayList lines = text->replace("\r\n", "\n").replace(u'\r', u'\n').toUtf8().split('\n');

    for (const unsigned char delimiter : std::array<unsigned char, 3>{',', ';', '\t'}) {
        const ParsedRows parsed = parseRows(lines, delimiter);
        for (qsizetype index = 0; index < parsed.rows.size(); ++index) {
            const QStringList columns = asColumns(parsed.rows[index].cells);
            if (!std::ranges::all_of(required, [&](const QString& name) { return columns.contains(name); }))
                continue;
            if (parsed.endsInsideQuotes)
                return lineFailure(path, parsed.open.line, QObject::tr("a quotation mark is never closed"));
            return tableFrom(path, parsed.rows[index], parsed.rows.sliced(index + 1));
        }
    }
    return fileFailure(path, QObject::tr("no header row has these columns, parted by commas, semicolons or tabs: %1")
                                 .arg(required.join(", ")));
}

QByteArray csvLine(const QStringList& cells)
{
    QStringList written;
    for (QString cell : cells) {
        if (looksLikeFormula(cell))
            cell.prepend(u'\'');
        const auto needsQuotes = [](QChar character) { return QStringView(u",;\t\"\r\n").contains(character); };
        if (std::ranges::any_of(std::as_const(cell), needsQuotes))
            cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        written.append(cell);
    }
    return written.join(u',').toUtf8() + '\n';
}

} // namespace beliefnet
