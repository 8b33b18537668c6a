// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/region_edit.h"

#include <QJsonArray>

namespace beliefnet {

Reshaping reshapingOf(const RegionEdit& edit, const QList<LegendEntry>& legend)
{
    Reshaping reshaping{.kind = edit.kind, .path = edit.path};
    for (const RegionEdit::Hold& hold : edit.holds) {
        const auto entry = std::ranges::find(legend, hold.sourceClass, &LegendEntry::name);
        reshaping.holds.push_back(
            {entry == legend.end() ? Pixel(-1, -1) : hold.pixel, static_cast<SourceClass>(entry - legend.begin())});
    }
    return reshaping;
}

Record regionEditsRecord(const QString& frame, const QList<RegionEdit>& edits)
{
    QJsonArray list;
    for (const RegionEdit& edit : edits) {
        QJsonArray holds;
        for (const RegionEdit::Hold& hold : edit.holds)
            holds.append(QJsonArray{hold.pixel.x, hold.pixel.y, hold.sourceClass});
        QJsonArray path;
        for (const Pixel pixel : edit.path)
            path.append(QJsonArray{pixel.x, pixel.y});
        list.append(
            QJsonObject{{"kind", QString::fromUtf8(reshapeNames.of(edit.kind))}, {"holds", holds}, {"path", path}});
    }
    return makeRecord(RecordKind::RegionEdits, frame, list.isEmpty() ? QJsonObject() : QJsonObject{{"edits", list}});
}

std::optional<QList<RegionEdit>> regionEditsFrom(const QJsonObject& json)
{
    const auto pixelFrom = [](const QJsonValue& pair) { return Pixel(pair[0].toInt(), pair[1].toInt()); };
    QList<RegionEdit> edits;
    for (const QJsonValue entry : json["edits"].toArray()) {
        const auto kind = reshapeNames.find(entry["kind"].toString().toStdString());
        if (!kind)
            return std::nullopt;
        RegionEdit& edit = edits.emplace_back(RegionEdit{*kind});
        for (const QJsonValue hold : entry["holds"].toArray())
            edit.holds.push_back({pixelFrom(hold), hold[2].toString()});
        for (const QJsonValue pair : entry["path"].toArray())
            edit.path.push_back(pixelFrom(pair));
    }
    return edits;
}

} // namespace beliefnet
