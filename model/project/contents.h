// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/knowledge.h"
#include "model/formats/terrain_files.h"
#include "model/project/decision.h"
#include "model/project/region_edit.h"

#include <QSet>

#include <memory>

namespace beliefnet {

struct Bookmark;
struct DatasetOptions;

/// Everything in a project that is the user's, decoded. Copies are cheap, and safe to hand to another thread.
class Contents
{
public:
    /// By frame name; each frame's in a fixed order.
    QMap<QString, QList<Label>> labels;
    QMap<QString, FrameTags> tags;
    QMap<QString, QList<RegionEdit>> regionEdits;
    QSet<QString> doneFrames;
    /// By class name: what overrides the class's first definition. `knowledge` has the result.
    QMap<QString, ClassDefinition> classEdits;
    std::shared_ptr<const LevelScale> scale = std::make_shared<const LevelScale>(standardScale());
    /// Its rules are ordered by text, so that nothing depends on the order in which they were added.
    std::shared_ptr<const Knowledge> knowledge = std::make_shared<const Knowledge>();
    Settings settings;
    RouteSettings routeSettings;
    /// By frame name. A record that changes gets a new pointer.
    QMap<QString, std::shared_ptr<const Decision>> decisions;
    QMap<QString, std::shared_ptr<const std::vector<GroundPoint>>> loggedRoutes;
    /// By record key.
    QMap<QString, std::shared_ptr<const Bookmark>> bookmarks;
    DatasetLocation datasetLocation;
    /// Null for the defaults.
    std::shared_ptr<const DatasetOptions> datasetOptions;
    bool retrainsAutomatically = true;
    std::optional<ModelNumber> modelNumber;

    /// How many labels give a level.
    int levelLabelCount = 0;
    qint64 lastCorrectionNumber = 0;
    Fingerprint fingerprint{};
    /// Counts the changes applied, other than new models.
    qint64 revision = 0;

    const Ontology& ontology() const { return knowledge->ontology; }
    /// Null if there is none.
    const Rule* rule(RuleId id) const;
    /// Oldest first.
    std::vector<Rule> rulesById() const;

    /// The error says which record is malformed; the contents are then unfit for use.
    Result<> apply(const QList<Change>& changes);

private:
    bool applyOne(const Change& change, const std::function<Knowledge&()>& editableKnowledge);
    bool replaceLabel(const QJsonObject& before, const QJsonObject& after);
    bool replaceClassEdit(const QString& name, const QJsonObject& after, const Ontology& ontology);

    /// By class name: the first definitions of the classes that have been edited.
    QMap<QString, ClassDefinition> m_firstDefinitions;
};

} // namespace beliefnet
