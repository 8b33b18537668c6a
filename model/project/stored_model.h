// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"
#include "model/project/settings.h"

#include <QDateTime>
#include <QList>

namespace beliefnet {

enum class EditId : std::int64_t {};

/// On labels that the model had not seen.
struct Accuracy {
    /// In per cent.
    double exact = 0;
    /// Within one level, in per cent.
    double fuzzy = 0;
    /// The mean error, in levels.
    double mae = 0;
};

enum class ModelOrigin : std::uint8_t { Trained, Provisional, Imported };
inline constexpr Names<ModelOrigin, 3> modelOriginNames{{"trained", "provisional", "imported"}};

/// A model version as the project file holds it.
struct StoredModel {
    ModelOrigin origin = ModelOrigin::Trained;
    /// Of the contents that it was trained on. Empty unless it was trained here.
    std::optional<Fingerprint> fingerprint;
    Settings settings;
    int labelCount = 0;
    QList<double> losses;
    /// Compressed model JSON. Lists of versions leave it out.
    QByteArray network;

    QDateTime time;
    /// The model that it replaced.
    std::optional<ModelNumber> previous;
    /// The last edit before it was stored.
    EditId afterEdit{};
    /// Of its recipe on the labels of its time. Empty until that has been measured.
    std::optional<Accuracy> accuracy;
};

struct TrainedModel {
    /// May be null in an edit; the project then reads `stored.network`.
    ModelPointer model;
    StoredModel stored;
};

/// All but the network, as JSON.
QByteArray factsOf(const StoredModel& model);
StoredModel storedModelFrom(const QByteArray& facts, QByteArray network);

QByteArray packedNetwork(const Model& model, const Ontology& ontology);

} // namespace beliefnet
