// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/fuzz/parsers.h"

#include "model/engine/assessment.h"
#include "model/engine/knowledge/rule_parser.h"
#include "model/engine/model_file.h"
#include "model/engine/recipes.h"
#include "model/formats/drive_log.h"
#include "model/formats/label_file.h"
#include "model/formats/tag_file.h"

#include <QFile>
#include <QTemporaryDir>

#include <numeric>

namespace beliefnet::test {
namespace {

/// With only two classes, little time goes on them.
const Ontology& mudOntology()
{
    static const Ontology ontology = [] {
        Ontology made;
        const ClassId mud = made.add({.name = "mud", .parent = anyClass, .role = Role::Surface, .baseline = Level(3)});
        made.add({.name = "mud_deep", .parent = mud});
        return made;
    }();
    return ontology;
}

bool tryRule(const QByteArray& input)
{
    const Ontology& ontology = mudOntology();
    const auto statement = parseStatement(input.toStdString(), ontology);
    if (!statement) {
        promise(std::cmp_less_equal(statement.error().offset, input.size()), "an error is inside the text");
        return false;
    }
    const std::string text = statement->text(ontology);
    const auto again = parseStatement(text, ontology);
    promise(again && again->text(ontology) == text, "a rule's own spelling reads back the same");
    const Context context{.target = statement->target, .tags = {{"ground", "wet"}}};
    promise(statement->condition.truthIn(context, ontology) == again->condition.truthIn(context, ontology),
            "a rule's own spelling means the same");
    return true;
}

QByteArrayList ruleExamples()
{
    return {"mud is 0", "any when ground:wet and dark or near mud_deep is at least 10",
            "mud when \"odd key\":\"a \"\"b\"\" (c)\" or not (near mud within 2.5m) is at most 6",
            "mud when " + QByteArray("not(a:b or ").repeated(15) + "not dark" + QByteArray(15, ')') + " is 3"};
}

bool tryModel(const QByteArray& input)
{
    const auto file = readModelFile(input.toStdString());
    if (!file)
        return false;
    const Ontology& ontology = file->knowledge.ontology;
    promise(readModelFile(writeModelFile(*file)).has_value(), "a model that was read can be written and read again");
    file->model->beliefs(ontology);
    for (const ClassId id : ontology.ids()) {
        Context context{.target = id};
        context.tags = {{"ground", "wet"}};
        const Assessment assessment = assess(*file->model, file->knowledge, context);
        if (!assessment.level)
            continue;
        const double sum = std::accumulate(assessment.probabilities.begin(), assessment.probabilities.end(), 0.0);
        promise(std::abs(sum - 1) < 1e-6, "probabilities sum to 1");
        promise(explain(*file->model, file->knowledge, context)->level == assessment.level, "the explanation agrees");
    }
    return true;
}

QByteArrayList modelExamples()
{
    Knowledge knowledge{mudOntology()};
    const ClassId mud = knowledge.ontology.find("mud").value();
    const auto statement = parseStatement("mud when ground:wet is at least 5", knowledge.ontology);
    knowledge.rules = {{RuleId{1}, RuleKind::Mutable, *statement, statement->text(knowledge.ontology)}};
    std::vector<Sample> samples;
    for (int index = 0; index < 40; ++index) {
        Context context{.target = mud};
        context.tags = {{"ground", index % 2 == 0 ? "wet" : "dry"}, {"light", index % 4 < 2 ? "dim" : "bright"}};
        samples.push_back({context, Level(index % 4 == 0 ? 8 : 2), index == 3});
    }
    QByteArrayList examples;
    for (const Recipe recipe : {Recipe::Refined, Recipe::Published})
        examples << QByteArray::fromStdString(
            writeModelFile({train(samples, knowledge, {.recipe = recipe}), knowledge}));
    return examples;
}

bool tryTable(const QByteArray& input)
{
    const QString path = scratchFile("table.csv", input);
    const auto labels = readLabelFile(path);
    const bool isOther = readTagFile(path) || readPointFile(path);
    const bool isTraversalLog = readTraversalLog(path).has_value();
    const bool isLog = readRouteLog(path) || isTraversalLog;
    promise(labels || labels.error().startsWith(path), "an error names the file");
    if (labels) {
        const auto again = readLabelFile(scratchFile("again.csv", labelFileText(*labels)));
        promise(again && again->size() == labels->size(), "labels that were read can be written and read again");
    }
    return labels || isOther || isLog;
}

QByteArrayList tableExamples()
{
    return {"frame,x,y,class,level,author,origin,level_for\na/1,3,4,trail,2,ann,correction,water\n2,5,6,,3.0,,,\n",
            "\xef\xbb\xbfTitle\r\n\r\nFrame;Ground;Light\r\n1;\"w\"\"e\r\nt\";'=dim\r\n",
            "frame\tright_m\tahead_m\tspeed_kmh\toutcome\n1\t0,5\t4\t12\tslipped\n",
            "frame,x,y,speed_mps,slipped,stuck\n1,20,30,2.5,no,yes\n"};
}

} // namespace

void promise(bool isKept, const char* what)
{
    if (!isKept)
        qFatal("broken: %s", what);
}

QString scratchFile(const QString& name, const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    promise(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the scratch file is written");
    return file.fileName();
}

std::vector<Parser> allParsers()
{
    std::vector<Parser> parsers{
        {"rules", tryRule, ruleExamples}, {"models", tryModel, modelExamples}, {"tables", tryTable, tableExamples}};
    std::ranges::copy(datasetParsers(), std::back_inserter(parsers));
    return parsers;
}

} // namespace beliefnet::test
