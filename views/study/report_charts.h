// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/findings.h"
#include "views/study/chart_data.h"

namespace beliefnet {

/// False if the report's chart shows the same whichever metric is given.
bool chartsOneMetric(study::Report report);

ChartData reportChart(study::Report report, study::Metric metric, const Findings& findings);

ChartData confusionChart(const study::Confusion& confusion, std::optional<QPoint> selected);

} // namespace beliefnet
