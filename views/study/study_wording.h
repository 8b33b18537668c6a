// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/findings.h"

namespace beliefnet {

/// One page of the experiments.
struct StudyPage {
    study::Report report{};
    QString title;
    QString description;
    /// It shows the comparison's answers one by one instead of the report.
    bool isConfusion = false;
};

QList<StudyPage> studyPages();

QString systemName(study::System system);
QString activationName(Activation activation);
/// Empty for a series that is about everything.
QString subjectName(const study::Subject& subject, const Ontology& ontology);
/// With its unit: "Exact (%)".
QString metricName(study::Metric metric);
QString metricNumber(study::Metric metric, double value);

/// "855 labels · 5 repeats of 5 folds · seed 1"
QString protocolPhrase(const Findings& findings);

} // namespace beliefnet
