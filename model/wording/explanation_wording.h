// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/explanation.h"
#include "model/wording/phrases.h"

#include <QList>

namespace beliefnet {

/// Puts one explanation into words. It refers to its arguments.
class ExplanationWording
{
public:
    ExplanationWording(const Explanation& explanation, const Ontology& ontology, Precision precision);

    const Explanation& explanation() const { return m_explanation; }

    /// A belief's parts that are, or are not, in the scene; empty for other nodes.
    QStringList parts(NodeIndex index, bool present) const;
    /// One line that says what the node is. A belief names its absent parts last.
    QString nodeText(NodeIndex index) const;
    /// The unit of the output's terms: "levels", or under `published` such as "score for level 3".
    QString unit() const;
    /// "Grass: usually 4, but 6 here, mainly because of ..."
    QString summary() const;

private:
    QString reason() const;
    QString reasonForShift() const;
    QString thingPhrase(NodeIndex index) const;
    void collectInputs(NodeIndex index, QStringList& phrases) const;

    const Explanation& m_explanation;
    const Ontology& m_ontology;
    Precision m_precision;
};

/// Why a region has no level and no explanation.
QString unratedSentence(ClassId classId, const Ontology& ontology);

} // namespace beliefnet
