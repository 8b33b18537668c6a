// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/stored_model.h"

#include "model/engine/recipes.h"
#include "model/project/records.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace beliefnet {

QByteArray factsOf(const StoredModel& model)
{
    QJsonArray losses;
    for (const double loss : model.losses)
        losses.append(loss);
    QJsonObject json{{"origin", QString::fromUtf8(modelOriginNames.of(model.origin))},
                     {"settings", QJsonDocument::fromJson(settingsRecord(model.settings).value).object()},
                     {"labels", model.labelCount},
                     {"losses", losses},
                     {"time", model.time.toUTC().toString(Qt::ISODate)},
                     {"after_edit", static_cast<qint64>(model.afterEdit)}};
    if (model.fingerprint)
        json["fingerprint"] = QString::number(static_cast<quint64>(*model.fingerprint), 16);
    if (model.previous)
        json["previous"] = static_cast<qint64>(*model.previous);
    if (model.accuracy)
        json["accuracy"] = QJsonObject{
            {"exact", model.accuracy->exact}, {"fuzzy", model.accuracy->fuzzy}, {"mae", model.accuracy->mae}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

StoredModel storedModelFrom(const QByteArray& facts, QByteArray network)
{
    const QJsonObject json = QJsonDocument::fromJson(facts).object();
    StoredModel model{
        .origin = modelOriginNames.find(json["origin"].toString().toStdString()).value_or(ModelOrigin::Imported),
        .settings = settingsFrom(json["settings"].toObject()).value_or(Settings()),
        .labelCount = json["labels"].toInt(),
        .network = std::move(network),
        .time = QDateTime::fromString(json["time"].toString(), Qt::ISODate),
        .afterEdit = static_cast<EditId>(json["after_edit"].toInteger())};
    for (const auto& loss : json["losses"].toArray())
        model.losses.append(loss.toDouble());
    if (json.contains("fingerprint"))
        model.fingerprint = Fingerprint{json["fingerprint"].toString().toULongLong(nullptr, 16)};
    if (json.contains("previous"))
        model.previous = static_cast<ModelNumber>(json["previous"].toInteger());
    if (const QJsonValue accuracy = json["accuracy"]; accuracy.isObject())
        model.accuracy = {accuracy["exact"].toDouble(), accuracy["fuzzy"].toDouble(), accuracy["mae"].toDouble()};
    return model;
}

QByteArray packedNetwork(const Model& model, const Ontology& ontology)
{
    constexpr int fastestCompression = 1;
    return qCompress(QByteArray::fromStdString(modelToJson(model, ontology)), fastestCompression);
}

} // namespace beliefnet
