// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/study_wording.h"

#include <QLocale>

namespace beliefnet {

QList<StudyPage> studyPages()
{
    using enum study::Report;
    return {
        {Comparison, QObject::tr("Systems compared"),
         QObject::tr("Each system learns from the same labels and is scored on frames that it has not seen. The two "
                     "black boxes are tuned, and given everything that the refined recipe sees.")},
        {ByClass, QObject::tr("By class"),
         QObject::tr("The same comparison, class by class. The chart shows the classes with the most labels.")},
        {Comparison, QObject::tr("Confusion matrix"),
         QObject::tr("Each region's label against the level that it was given while hidden, in the first repeat. "
                     "Red is 2 or more levels too safe. Click a cell to list its regions."),
         true},
        {Confidence, QObject::tr("Confidence"),
         QObject::tr("How often BeliefNet is right against how sure it was, in ten groups of equal size. On the dashed "
                     "line, its confidence can be taken at its word.")},
        {Grass, QObject::tr("Grass alone"),
         QObject::tr("The comparison with only grass learnt and scored, as in the paper's Table 1.")},
        {TrainingSize, QObject::tr("Training size"),
         QObject::tr("How accuracy grows with the number of labels, drawn at random from the training frames.")},
        {UnseenClass, QObject::tr("Unseen classes"),
         QObject::tr("Each of the commonest classes in turn is left out of training, and then scored.")},
        {MaskOnly, QObject::tr("Mask classes only"),
         QObject::tr("The same regions with only the classes in the masks and no tags: what a new user starts with. "
                     "BeliefNet keeps what the mask calls a tree or an obstacle at 9, whatever its label.")},
        {Corrections, QObject::tr("Corrections"),
         QObject::tr("Each level that the refined recipe gets wrong is corrected on its own, and the model retrained. "
                     "A correction should hold, and leave other frames alone.")},
        {Activations, QObject::tr("Activation functions"),
         QObject::tr(
             "The published recipe on grass with each pair of activation functions, as in the paper's Table 2.")},
    };
}

QString systemName(study::System system)
{
    const std::array names{QObject::tr("Class baseline"),      QObject::tr("Forest per class"),
                           QObject::tr("GraphSAGE + XGBoost"), QObject::tr("BeliefNet published"),
                           QObject::tr("Regression forest"),   QObject::tr("XGBoost"),
                           QObject::tr("BeliefNet refined")};
    static_assert(names.size() == study::allSystems.size());
    return names.at(indexOf(system));
}

QString activationName(Activation activation)
{
    const std::array names{QObject::tr("Linear"), QObject::tr("Leaky ReLU"), QObject::tr("Hard sigmoid"),
                           QObject::tr("Learnable ReLU")};
    return names.at(indexOf(activation));
}

QString subjectName(const study::Subject& subject, const Ontology& ontology)
{
    if (const auto* id = std::get_if<ClassId>(&subject))
        return capitalised(classPhrase(*id, ontology));
    if (const auto* pair = std::get_if<study::ActivationPair>(&subject))
        return QObject::tr("%1 inputs, %2 beliefs").arg(activationName(pair->input), activationName(pair->belief));
    if (const auto* familiarity = std::get_if<study::Familiarity>(&subject))
        return *familiarity == study::Familiarity::Familiar ? QObject::tr("familiar") : QObject::tr("unfamiliar");
    return {};
}

QString metricName(study::Metric metric)
{
    const std::array names{QObject::tr("Exact (%)"),
                           QObject::tr("Within one level (%)"),
                           QObject::tr("Mean error (levels)"),
                           QObject::tr("2 or more levels too safe (%)"),
                           QObject::tr("Calibration error"),
                           QObject::tr("Label in likely range (%)"),
                           QObject::tr("Likely range (levels)"),
                           QObject::tr("Unfamiliar (%)"),
                           QObject::tr("Top 5 give the level (%)"),
                           QObject::tr("Corrections that hold (%)"),
                           QObject::tr("Other regions changed (%)")};
    static_assert(names.size() == study::metricNames.all.size());
    return names.at(indexOf(metric));
}

QString metricNumber(study::Metric metric, double value)
{
    const int decimals = metric == study::Metric::LikelySpan ? 2 : 3;
    return QLocale().toString(value, 'f', study::isPerCent(metric) ? 1 : decimals);
}

QString protocolPhrase(const Findings& findings)
{
    const study::Protocol& protocol = findings.plan.protocol;
    const auto labels =
        study::examplesIn(findings.plan.scope(), findings.examples, findings.knowledge->ontology).size();
    const auto repeats = static_cast<int>(protocol.repeats);
    QStringList parts{QObject::tr("%Ln label(s)", nullptr, static_cast<int>(labels)),
                      protocol.splitting == study::Splitting::Folds
                          ? QObject::tr("%n repeat(s) of 5 folds", nullptr, repeats)
                          : QObject::tr("%n random 80/20 split(s)", nullptr, repeats),
                      QObject::tr("seed %1").arg(protocol.seed)};
    return parts.join(" · ");
}

} // namespace beliefnet
