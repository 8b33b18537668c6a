// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"
#include "model/study/reports.h"

namespace beliefnet {

/// What one experiment found in a project. It keeps what it was made from, so it still reads right after edits.
struct Findings {
    study::Plan plan;
    std::vector<study::Example> examples;
    /// Where each example is from.
    std::vector<TrainingSet::Source> sources;
    std::vector<study::Series> series;
    std::shared_ptr<const FrameStore> frames;
    std::shared_ptr<const Knowledge> knowledge;
    Fingerprint fingerprint{};

    std::vector<study::Series> rows(study::Report report) const { return study::rowsOf(report, series, examples); }
};

/// Each frame's place along the drive: the number that its name ends in, if the frames are numbered closely, since
/// a copy of a data set may lack some; else its position.
std::vector<std::uint64_t> framePlaces(const Dataset& dataset);

/// In the order of the set.
std::vector<study::Example> examplesOf(const Snapshot& snapshot, const TrainingSet& set);
/// The same regions as a new user has them: every class is the mask's own, and there are no tags.
Result<std::vector<study::Example>> maskOnlyExamplesOf(const Snapshot& snapshot, const TrainingSet& set);

/// Uses the project's training settings in place of the plan's, and stores nothing.
Result<Findings> investigate(const Snapshot& snapshot, const TrainingSet& set, study::Plan plan,
                             const study::Watcher& watcher = {});

/// `model,train_size,exact,fuzzy,mae`, then `subject,regions`, the report's further metrics, and the standard deviation
/// of each metric over the repeats.
QByteArray reportCsv(study::Report report, const Findings& findings);
/// `label,level,regions`, a row for each cell.
QByteArray confusionCsv(const study::Confusion& confusion);

} // namespace beliefnet
