// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/recipes.h"
#include "model/formats/terrain_files.h"
#include "model/project/set_up.h"
#include "model/project/training.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"
#include "views/paint/explanation_boxes.h"

namespace beliefnet::test {

class ExplanationLayoutTest : public QObject
{
    Q_OBJECT

    /// Empty if no box overlaps another, no edge or number touches a box, and all text is inside its box.
    static QString faultOf(const ExplanationLayout& layout)
    {
        for (const auto& box : layout.boxes) {
            const auto text = wrapSpans(box.spans, box.textRect.width());
            if (!QRectF({}, layout.size).contains(box.rect) || !box.rect.contains(box.textRect) ||
                text->boundingRect().height() > box.textRect.height())
                return "cut: " + text->text();
            for (int line = 0; line < text->lineCount(); ++line) {
                if (text->lineAt(line).naturalTextWidth() > box.textRect.width() + 0.5)
                    return "too wide: " + text->text();
            }
            if (std::ranges::count_if(layout.boxes,
                                      [&](const auto& other) { return other.rect.intersects(box.rect); }) > 1)
                return "overlaps: " + text->text();
        }
        for (const auto& edge : layout.edges) {
            const QPolygonF points = edge.path.toSubpathPolygons().first();
            for (const auto& box : layout.boxes) {
                for (qsizetype index = 1; index < points.size(); ++index) {
                    if (QRectF(points[index - 1], points[index])
                            .normalized()
                            .adjusted(0, -1, 0, 1)
                            .intersects(box.rect.adjusted(0.5, 0, -0.5, 0)))
                        return "an edge crosses a box";
                }
                if (box.rect.intersects(edge.numberRect))
                    return "a number touches a box";
            }
            if (std::ranges::count_if(
                    layout.edges, [&](const auto& other) { return other.numberRect.intersects(edge.numberRect); }) > 1)
                return "two numbers overlap";
        }
        return {};
    }

    static void checkAllSizes(const std::vector<Sample>& samples, const Knowledge& knowledge, std::size_t stride)
    {
        for (const std::string_view recipe : recipeNames.all) {
            const ModelPointer model = train(samples, knowledge, {.recipe = *recipeNames.find(recipe)});
            for (std::size_t index = 0; index < samples.size(); index += stride) {
                const Explanation explanation = explain(*model, knowledge, samples[index].context).value();
                const ExplanationWording wording(explanation, knowledge.ontology, Precision::Estimated);
                for (std::size_t top = 1; top <= 10; ++top) {
                    const Unfolded folding = (index + top) % 2 == 0 ? Unfolded() : Unfolded(std::in_place);
                    const auto boxes = explanationBoxes(wording, topTerms(explanation, top), standardScale(), folding);
                    QCOMPARE(faultOf(layOutExplanation(boxes, index % 2 == 0 ? 780 : 1200)), "");
                    QVERIFY(std::ranges::any_of(boxes.boxes, [&](const auto& box) {
                        return box.isCritical && box.node == explanation.criticalPath().front();
                    }));
                }
            }
        }
    }

private slots:
    void generatedExplanationsAreReadable()
    {
        Random random(4);
        std::vector<Sample> samples = randomSamples(random, 300);
        for (Sample& sample : samples)
            sample.context.tags["note"] = random.below(2) == 0 ? std::string(120, 'w') : "<b>草</b>";
        checkAllSizes(samples,
                      knowledgeOf({ruleOf(randomRuleText(random)),
                                   ruleOf("trail when near water is at least 5", RuleKind::Immutable)}),
                      23);
    }

    void yamahaExplanationsAreReadable()
    {
        SKIP_WITHOUT_YAMAHA();
        const QTemporaryDir scratch;
        must(createProject(yamahaPath("yamaha_v0"), scratch.filePath("project"), SetUp::ImportBundledLabels));
        const auto project = must(Project::open(scratch.filePath("project"), Access::Read));
        checkAllSizes(must(gatherTrainingSet(project->snapshot())).samples, *project->contents().knowledge, 31);
    }
};

const bool explanationLayoutRegistered = registerTest<ExplanationLayoutTest>("explanation_layout");

} // namespace beliefnet::test

#include "tst_explanation_layout.moc"
