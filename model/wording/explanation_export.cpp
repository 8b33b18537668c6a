// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/explanation_export.h"

#include "model/wording/in_english.h"

#include <nlohmann/json.hpp>

#include <QObject>

namespace beliefnet {
namespace {

using Json = nlohmann::ordered_json;

Json skeleton(Recipe recipe, const QString& summary)
{
    return {{"level", nullptr},
            {"recipe", recipeNames.of(recipe)},
            {"start", 0},
            {"terms", Json::array()},
            {"others", 0},
            {"total", 0},
            {"nodes", Json::array()},
            {"edges", Json::array()},
            {"critical_path", Json::array()},
            {"summary", summary.toStdString()}};
}

QByteArray bytesOf(const Json& json)
{
    return QByteArray::fromStdString(json.dump(2)) + '\n';
}

Json nodeJson(const ExplanationWording& wording, NodeIndex index, std::size_t shownTerms)
{
    const ExplanationNode& node = wording.explanation().nodes[index];
    Json json{
        {"id", index},          {"kind", nodeKindNames.of(node.kind)}, {"text", wording.nodeText(index).toStdString()},
        {"start", node.start},  {"others", node.others(shownTerms)},   {"total", node.total},
        {"output", node.output}};
    for (const QString& part : wording.parts(index, false))
        json["absent"].push_back(part.toStdString());
    return json;
}

QString dotString(QString text)
{
    return u'"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'&', "&amp;").replace(u'\n', "\\n") + u'"';
}

} // namespace

QByteArray explanationJson(const ExplanationWording& wording, std::size_t n)
{
    const Explanation& explanation = wording.explanation();
    const ShownTerms shown = topTerms(explanation, n);
    Json json = skeleton(explanation.recipe, wording.summary());
    json["level"] = explanation.level.value();
    json["start"] = explanation.output().start;
    json["others"] = explanation.output().others(n);
    json["total"] = explanation.output().total;
    json["critical_path"] = explanation.criticalPath();
    json["unit"] = wording.unit().toStdString();
    for (const auto& [index, count] : shown) {
        json["nodes"].push_back(nodeJson(wording, index, count));
        for (const Term& term : std::span(explanation.nodes[index].terms).first(count)) {
            json["edges"].push_back(
                {{"from", term.source}, {"to", index}, {"weight", term.weight}, {"contribution", term.contribution}});
            if (index == explanation.outputIndex()) {
                json["terms"].push_back({{"text", wording.nodeText(term.source).toStdString()},
                                         {"kind", nodeKindNames.of(explanation.nodes[term.source].kind)},
                                         {"contribution", term.contribution},
                                         {"node", term.source}});
            }
        }
    }
    return bytesOf(json);
}

QByteArray unratedJson(Recipe recipe, const QString& summary)
{
    return bytesOf(skeleton(recipe, summary));
}

QByteArray explanationDot(const ExplanationWording& wording, const ShownTerms& shown)
{
    const InEnglish english;
    const Explanation& explanation = wording.explanation();
    const auto path = explanation.criticalPath();
    QString dot =
        "digraph explanation {\n  rankdir=LR;\n  node [shape=box];\n  label=" + dotString(wording.summary()) + ";\n";
    const auto addNode = [&](const QString& id, const QString& text) {
        dot += "  " + id + " [label=" + dotString(text) + "];\n";
    };
    const auto addEdge = [&](const QString& from, const QString& to, double contribution, const char* style) {
        dot +=
            QString("  %1 -> %2 [label=%3, style=%4];\n").arg(from, to, dotString(signedNumber(contribution)), style);
    };
    for (const auto& [index, count] : shown) {
        const ExplanationNode& node = explanation.nodes[index];
        const QString id = QString("n%1").arg(index);
        addNode(id, wording.nodeText(index));
        for (std::size_t rank = 0; rank < count; ++rank) {
            const bool isCritical = rank == 0 && std::ranges::find(path, index) != path.end();
            addEdge(QString("n%1").arg(node.terms[rank].source), id, node.terms[rank].contribution,
                    isCritical ? "bold" : "solid");
        }
        if (count < node.terms.size()) {
            addNode(id + "_others", QObject::tr("%n other(s)", nullptr, static_cast<int>(node.terms.size() - count)));
            addEdge(id + "_others", id, node.others(count), "dashed");
        }
    }
    return (dot + "}\n").toUtf8();
}

} // namespace beliefnet
