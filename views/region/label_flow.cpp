// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/label_flow.h"

#include "model/project/label_edits.h"

namespace beliefnet {
namespace {

void moveToNextUnlabelled(Workbench& bench, RegionId from)
{
    Focus& focus = bench.focus();
    if (const auto next = focus.frame()->nextUnlabelled(from)) {
        focus.select(next);
        return;
    }
    for (std::size_t position = indexOf(focus.index()) + 1; position < bench.project().dataset().frameCount();
         ++position) {
        const auto index = static_cast<FrameIndex>(position);
        const FrameSummary* summary = bench.survey().summary(index);
        if (!summary || summary->firstUnlabelled) {
            focus.show(index, summary ? summary->firstUnlabelled : std::nullopt);
            return;
        }
    }
    emit bench.noticed(QObject::tr("No later region is without a label."), Severity::Information);
}

} // namespace

void rateSelection(Workbench& bench, std::optional<Level> level, bool movesOn)
{
    const auto id = bench.focus().editableSelection();
    if (!id)
        return;
    const auto edit = level ? relabel(bench.snapshot(), *bench.focus().frame(), *id, *level)
                            : acceptSuggestion(bench.snapshot(), *bench.focus().frame(), *id);
    if (bench.submit(edit) && movesOn)
        moveToNextUnlabelled(bench, *id);
}

} // namespace beliefnet
