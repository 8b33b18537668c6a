// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_options.h"

#include <QColor>
#include <QJsonArray>

namespace beliefnet {
namespace {

template <typename Value>
void insertIfSet(QJsonObject& json, const char* key, const std::optional<Value>& value)
{
    if (value)
        json.insert(QLatin1String(key), *value);
}

template <typename Number>
std::optional<Number> numberIfSet(const QJsonValue& json)
{
    constexpr double largest = std::numeric_limits<int>::max();
    if (!json.isDouble())
        return std::nullopt;
    return static_cast<Number>(std::clamp(json.toDouble(), -largest, largest));
}

QJsonObject classChoiceJson(const LegendEntry& entry)
{
    QJsonObject json{{"name", entry.name}, {"class", entry.className}};
    insertIfSet(json, "value", entry.value);
    if (entry.colour)
        json.insert("colour", QColor(*entry.colour).name());
    return json;
}

LegendEntry classChoiceFrom(const QJsonObject& json)
{
    const QColor colour(json["colour"].toString());
    return {json["name"].toString(), numberIfSet<int>(json["value"]),
            colour.isValid() ? std::optional(colour.rgb()) : std::nullopt, json["class"].toString()};
}

QJsonObject cameraChoiceJson(const CameraChoice& choice)
{
    QJsonObject json;
    if (const auto& lens = choice.lens)
        json.insert("lens", QJsonArray{lens->fx, lens->fy, lens->cx, lens->cy, lens->width, lens->height});
    if (choice.height)
        json.insert("height_m", choice.height->value);
    insertIfSet(json, "horizon_row", choice.horizonRow);
    insertIfSet(json, "bonnet_row", choice.bonnetRow);
    insertIfSet(json, "calibrated", choice.isCalibrated);
    return json;
}

std::optional<CameraChoice> cameraChoiceFrom(const QJsonObject& json)
{
    CameraChoice choice{.horizonRow = numberIfSet<float>(json["horizon_row"]),
                        .bonnetRow = numberIfSet<float>(json["bonnet_row"])};
    if (const QJsonValue lens = json["lens"]; lens.isArray()) {
        const auto at = [&](int index) { return numberIfSet<float>(lens[index]).value_or(0); };
        choice.lens = {at(0), at(1), at(2), at(3), lens[4].toInt(), lens[5].toInt()};
    }
    if (const auto height = numberIfSet<float>(json["height_m"]))
        choice.height = Metres{*height};
    if (json["calibrated"].isBool())
        choice.isCalibrated = json["calibrated"].toBool();
    if ((choice.lens && std::min(choice.lens->fx, choice.lens->fy) <= 0) ||
        (choice.height && choice.height->value <= 0))
        return std::nullopt;
    return choice;
}

} // namespace

void chooseClass(DatasetOptions& options, const LegendEntry& choice)
{
    const auto earlier = std::ranges::find(options.classes, choice.name, &LegendEntry::name);
    if (earlier == options.classes.end()) {
        options.classes.append({choice.name, choice.value, choice.colour, choice.className});
        return;
    }
    *earlier = {choice.name, choice.value ? choice.value : earlier->value,
                choice.colour ? choice.colour : earlier->colour,
                choice.className.isEmpty() ? earlier->className : choice.className};
}

QJsonObject datasetOptionsJson(const DatasetOptions& options)
{
    QJsonObject json;
    if (options.layout)
        json.insert("layout", QString::fromUtf8(layoutNames.of(*options.layout)));
    if (!options.annotationFile.isEmpty())
        json.insert("annotation_file", options.annotationFile);
    insertIfSet(json, "depth_units_per_metre", options.depthUnitsPerMetre);
    QJsonArray classes;
    for (const LegendEntry& entry : options.classes)
        classes.append(classChoiceJson(entry));
    if (!classes.isEmpty())
        json.insert("classes", classes);
    QJsonObject cameras;
    for (const auto& [name, choice] : options.cameras.asKeyValueRange())
        cameras.insert(name, cameraChoiceJson(choice));
    if (!cameras.isEmpty())
        json.insert("cameras", cameras);
    return json;
}

std::optional<DatasetOptions> datasetOptionsFrom(const QJsonObject& json)
{
    DatasetOptions options{.layout = layoutNames.find(json["layout"].toString().toStdString()),
                           .annotationFile = json["annotation_file"].toString(),
                           .depthUnitsPerMetre = numberIfSet<double>(json["depth_units_per_metre"])};
    if (json.contains("layout") != options.layout.has_value() || options.depthUnitsPerMetre.value_or(0) < 0)
        return std::nullopt;
    for (const QJsonValue entry : json["classes"].toArray()) {
        options.classes.append(classChoiceFrom(entry.toObject()));
        if (options.classes.last().name.isEmpty())
            return std::nullopt;
    }
    const QJsonObject cameras = json["cameras"].toObject();
    for (const QString& name : cameras.keys()) {
        const auto choice = cameraChoiceFrom(cameras[name].toObject());
        if (!choice)
            return std::nullopt;
        options.cameras.insert(name, *choice);
    }
    return options;
}

} // namespace beliefnet
