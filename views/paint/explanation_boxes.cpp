// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/explanation_boxes.h"

#include <QJsonArray>
#include <QObject>

#include <ranges>

namespace beliefnet {
namespace {

struct Link {
    NodeIndex source = 0;
    double contribution = 0;
};

/// Works out the edges into each node, where a folded belief takes its edges straight from its chain's inputs.
class Linker
{
public:
    Linker(const Explanation& explanation, const ShownTerms& shown, const Unfolded& unfolded)
        : m_explanation(explanation), m_shown(shown), m_unfolded(unfolded)
    {
    }

    /// The belief that this one extends, if that term is shown.
    std::optional<NodeIndex> parentOf(NodeIndex index) const
    {
        for (const Term& term : shownTerms(index)) {
            if (isBelief(index) && isBelief(term.source))
                return term.source;
        }
        return std::nullopt;
    }

    bool isFolded(NodeIndex index) const { return m_unfolded && !m_unfolded->contains(index) && parentOf(index); }

    /// The first is on the critical path, if the node is.
    std::vector<Link> linksInto(NodeIndex index) const
    {
        std::vector<Link> links;
        collect(index, 1, isFolded(index), links);
        if (isFolded(index)) {
            std::stable_sort(links.begin() + 1, links.end(), [](const Link& one, const Link& other) {
                return std::abs(one.contribution) > std::abs(other.contribution);
            });
            links.resize(std::min(links.size(), std::max(m_shown.at(index), m_shown.at(m_explanation.outputIndex()))));
        }
        return links;
    }

private:
    bool isBelief(NodeIndex index) const { return m_explanation.nodes[index].kind == NodeKind::Belief; }
    std::span<const Term> shownTerms(NodeIndex index) const
    {
        return std::span(m_explanation.nodes[index].terms).first(m_shown.at(index));
    }

    void collect(NodeIndex index, double factor, bool throughBeliefs, std::vector<Link>& links) const
    {
        for (const Term& term : shownTerms(index)) {
            const double total = m_explanation.nodes[term.source].total;
            if (throughBeliefs && isBelief(term.source))
                collect(term.source, total == 0 ? 0 : factor * term.contribution / total, true, links);
            else
                links.push_back({term.source, factor * term.contribution});
        }
    }

    const Explanation& m_explanation;
    const ShownTerms& m_shown;
    const Unfolded& m_unfolded;
};

/// A belief leaves out the parts that the box of its `drawnParent` shows.
QList<TextSpan> beliefSpans(const ExplanationWording& wording, NodeIndex index, std::optional<NodeIndex> drawnParent,
                            const QString& note)
{
    using Look = TextSpan::Look;
    QStringList present = wording.parts(index, true);
    QStringList absent = wording.parts(index, false);
    if (drawnParent) {
        for (const QString& part : wording.parts(*drawnParent, true) + wording.parts(*drawnParent, false)) {
            if (!present.removeOne(part))
                absent.removeOne(part);
        }
        present.prepend("…");
    }
    QList<TextSpan> spans;
    for (QString part : present + absent) {
        const Look look = spans.size() / 2 < present.size() ? Look::Plain : Look::StruckOut;
        spans << TextSpan{part.replace(u' ', QChar::Nbsp), look}
              << TextSpan{QChar(QChar::Nbsp) + QString("+ "), Look::Dim};
    }
    spans.last() = {note.isEmpty() ? note : "  " + QString(note).replace(u' ', QChar::Nbsp), Look::Dim};
    return spans;
}

QString sumPhrase(double start, double total)
{
    const auto plain = [](double value) { return signedNumber(value).remove(u'+'); };
    return QString("%1 %2 = %3").arg(plain(start), signedNumber(total - start).insert(1, u' '), plain(total));
}

QList<TextSpan> outputSpans(const ExplanationWording& wording, const LevelScale& scale)
{
    const ExplanationNode& output = wording.explanation().output();
    const QString sum = sumPhrase(output.start, output.total);
    const QChar lineBreak(QChar::LineSeparator);
    return {{levelName(scale[wording.explanation().level.index()]) + lineBreak + sum + lineBreak},
            {wording.unit(), TextSpan::Look::Dim}};
}

ExplanationLayout::Box boxOf(const ExplanationWording& wording, NodeIndex index, const ShownTerms& shown,
                             const Linker& linker)
{
    const ExplanationNode& node = wording.explanation().nodes[index];
    ExplanationLayout::Box box{
        .node = index, .kind = node.kind, .spans = {{wording.nodeText(index)}}, .isFolded = linker.isFolded(index)};
    if (node.kind != NodeKind::Belief)
        return box;
    const std::size_t hidden = node.terms.size() - shown.at(index);
    if (box.isFolded)
        box.spans = beliefSpans(wording, index, std::nullopt, QObject::tr("(chain ›)"));
    else
        box.spans = beliefSpans(wording, index, linker.parentOf(index),
                                hidden > 0 ? QObject::tr("(%1 more ›)").arg(hidden) : QString());
    return box;
}

} // namespace

ExplanationLayout explanationBoxes(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale,
                                   const Unfolded& unfolded)
{
    const Explanation& explanation = wording.explanation();
    const Linker linker(explanation, shown, unfolded);
    ExplanationLayout layout{.level = explanation.level};
    layout.boxes.push_back({.node = explanation.outputIndex(),
                            .kind = NodeKind::Output,
                            .spans = outputSpans(wording, scale),
                            .isCritical = true});
    std::map<NodeIndex, std::size_t> boxOfNode{{explanation.outputIndex(), 0}};

    // A source comes before its node, so going backwards reaches each node after all that it feeds.
    for (const NodeIndex index : std::views::reverse(std::views::keys(shown))) {
        if (!boxOfNode.contains(index))
            continue;
        const std::size_t to = boxOfNode.at(index);
        const std::vector<Link> links = linker.linksInto(index);
        double largest = 1e-9;
        for (const Link& link : links)
            largest = std::max(largest, std::abs(link.contribution));
        for (const Link& link : links) {
            const auto [source, isNew] = boxOfNode.try_emplace(link.source, layout.boxes.size());
            if (isNew)
                layout.boxes.push_back(boxOf(wording, link.source, shown, linker));
            const bool isCritical = &link == &links.front() && layout.boxes[to].isCritical;
            layout.boxes[source->second].isCritical |= isCritical;
            layout.edges.push_back(
                {source->second, to, link.contribution, std::abs(link.contribution) / largest, isCritical});
        }
        if (const auto hidden = static_cast<int>(explanation.nodes[index].terms.size() - links.size());
            to == 0 && hidden > 0) {
            layout.edges.push_back({layout.boxes.size(), to, explanation.output().others(links.size())});
            layout.boxes.push_back({.spans = {{QObject::tr("%n other(s) ›", nullptr, hidden), TextSpan::Look::Dim}}});
        }
    }
    return layout;
}

ExplanationLayout storedExplanationBoxes(const QJsonObject& json)
{
    const QJsonArray path = json["critical_path"].toArray();
    ExplanationLayout layout{.level = Level(json["level"].toInt())};
    std::map<int, std::size_t> boxOfNode;
    // Nodes and edges were written sources first; the layout wants them from the output backwards.
    const QJsonArray nodes = json["nodes"].toArray();
    for (qsizetype index = nodes.size(); index-- > 0;) {
        const QJsonValue node = nodes[index];
        boxOfNode[node["id"].toInt()] = layout.boxes.size();
        layout.boxes.push_back(
            {.node = indexOf(node["id"].toInt()),
             .kind = nodeKindNames.find(node["kind"].toString().toStdString()).value_or(NodeKind::Belief),
             .spans = {{node["text"].toString()}},
             .isCritical = path.contains(node["id"])});
    }
    layout.boxes.resize(std::max<std::size_t>(1, layout.boxes.size()));
    layout.boxes.front().spans = {
        {sumPhrase(json["start"].toDouble(), json["total"].toDouble()) + QChar(QChar::LineSeparator)},
        {json["unit"].toString(), TextSpan::Look::Dim}};
    double largest = 1e-9;
    for (const QJsonValue edge : json["edges"].toArray()) {
        const std::size_t from = boxOfNode[edge["from"].toInt()];
        const std::size_t to = boxOfNode[edge["to"].toInt()];
        layout.edges.push_back({from, to, edge["contribution"].toDouble(), 0,
                                layout.boxes[from].isCritical && layout.boxes[to].isCritical});
        largest = std::max(largest, std::abs(layout.edges.back().contribution));
    }
    for (ExplanationLayout::Edge& edge : layout.edges)
        edge.share = std::abs(edge.contribution) / largest;
    if (const double others = json["others"].toDouble(); others != 0) {
        layout.edges.push_back({layout.boxes.size(), 0, others});
        layout.boxes.push_back({.spans = {{QObject::tr("all others"), TextSpan::Look::Dim}}});
    }
    std::ranges::stable_sort(layout.edges, {}, &ExplanationLayout::Edge::to);
    return layout;
}

} // namespace beliefnet
