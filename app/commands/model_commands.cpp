// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/project/each_frame.h"
#include "model/project/model_edits.h"
#include "model/project/training.h"
#include "model/wording/explanation_export.h"
#include "views/paint/explanation_painter.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

const QStringList predictionHeader{"frame",       "x",          "y",         "class",
                                   "level",       "confidence", "label",     "driven_level",
                                   "likely_from", "likely_to",  "unfamiliar"};

QString recipeChoices()
{
    QStringList names;
    for (const std::string_view name : recipeNames.all)
        names.append(QString::fromUtf8(name));
    return names.join(QObject::tr(" or "));
}

Result<> trainProject(Project& project, const Invocation& invocation)
{
    // The recipe is stored together with the model, so a run that fails or is killed changes nothing.
    Snapshot snapshot = project.snapshot();
    Settings settings = snapshot.contents.settings;
    if (invocation.options.isSet("recipe")) {
        const auto recipe = recipeNames.find(invocation.options.value("recipe").toStdString());
        if (!recipe)
            return failure(QObject::tr("--recipe must be %1, not \"%2\"")
                               .arg(recipeChoices(), invocation.options.value("recipe")));
        settings.training.recipe = *recipe;
    }
    const Record record = settingsRecord(settings);
    const auto set =
        snapshot.contents
            .apply({{record.kind, record.key, settingsRecord(snapshot.contents.settings).value, record.value}})
            .and_then([&] { return gatherTrainingSet(snapshot); });
    if (!set)
        return failure(set.error());
    warn(set->warnings);
    const TrainedModel trained = trainModel(snapshot, *set).value_or(snapshot.trained);
    return project.adopt(trained, Action::Retrain, {record}).map([&] {
        tell(QObject::tr("Trained model %1 (%2) on %n label(s); beliefs: %3.", nullptr, trained.stored.labelCount)
                 .arg(indexOf(project.contents().modelNumber.value_or(ModelNumber{})))
                 .arg(QString::fromUtf8(recipeNames.of(settings.training.recipe)))
                 .arg(trained.model->beliefCount()));
    });
}

QByteArray predictionRow(const Dataset& dataset, const AssessedFrame& frame, RegionId id, Pixel pixel)
{
    const auto number = [](std::optional<Level> level) { return level ? QString::number(level->value()) : QString(); };
    const Assessment& assessment = frame.assessment(id);
    const auto ifRated = [&](const QString& cell) { return assessment.level ? cell : QString(); };
    return csvLine({dataset.frame(frame.index).name, QString::number(pixel.x), QString::number(pixel.y),
                    QString::fromStdString(frame.ontology().shownName(frame.classId(id))), number(assessment.level),
                    QString::number(assessment.confidence(), 'f', 4), number(frame.labelled->region(id).labelLevel()),
                    number(frame.level(id)), ifRated(number(assessment.likely.lowest)),
                    ifRated(number(assessment.likely.highest)), ifRated(assessment.isUnfamiliar ? "yes" : "no")});
}

Result<> predictPoints(const Snapshot& snapshot, const QString& path)
{
    const auto points = readPointFile(path);
    if (!points)
        return failure(points.error());
    std::map<FrameIndex, QList<qsizetype>> rowsByFrame;
    std::vector<FrameIndex> frames;
    for (qsizetype row = 0; row < points->size(); ++row) {
        const auto frame = snapshot.dataset().findFrame(points->at(row).frame);
        if (!frame)
            return lineFailure(path, points->at(row).line, frame.error());
        if (!rowsByFrame.contains(*frame))
            frames.push_back(*frame);
        rowsByFrame[*frame].append(row);
    }

    QByteArrayList lines(points->size());
    Result<> outcome;
    forEachFrame(
        frames, [&](FrameIndex index) { return assessFrame(snapshot, index); },
        [&](FrameIndex index, const auto& frame) {
            for (const qsizetype row : rowsByFrame.at(index)) {
                const PointRow& point = points->at(row);
                const auto id = frame.and_then(
                    [&](const AssessedFrame& assessed) { return regionAt(assessed.segmentation(), point.pixel); });
                if (!id) {
                    outcome = lineFailure(path, point.line, id.error());
                    return false;
                }
                lines[row] = predictionRow(snapshot.dataset(), *frame, *id, point.pixel);
            }
            return true;
        });
    return outcome.and_then([&] { return print(csvLine(predictionHeader) + lines.join()); });
}

Result<> predict(Project& project, const Invocation& invocation)
{
    if (invocation.options.isSet("points"))
        return predictPoints(project.snapshot(), invocation.options.value("points"));
    return printFrames(
        project.snapshot(), project.dataset().frameIndices(), predictionHeader, [&](const AssessedFrame& frame) {
            QByteArray rows;
            for (const RegionId id : frame.labelled->listedRegions())
                rows += predictionRow(project.dataset(), frame, id, frame.segmentation().region(id).anchor);
            return rows;
        });
}

Result<> writeExplanation(const AssessedFrame& frame, RegionId id, std::size_t top, const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!path.isEmpty() && !QStringList{"json", "svg", "png", "dot"}.contains(ending))
        return fileFailure(path, QObject::tr("the ending must be .json, .svg, .png or .dot"));
    const bool isJson = path.isEmpty() || ending == "json";
    const auto write = [&](const QByteArray& json) { return path.isEmpty() ? print(json) : writeBytes(path, json); };

    const auto explanation = frame.explanation(id);
    if (!explanation) {
        const QString why = unratedSentence(frame.classId(id), frame.ontology());
        return isJson ? write(unratedJson(frame.model->recipe(), why))
                      : fileFailure(path, QObject::tr("there is nothing to draw. %1").arg(why));
    }
    const ExplanationWording wording(*explanation, frame.ontology(), frame.precision());
    return isJson ? write(explanationJson(wording, top))
                  : exportExplanation(path, wording, topTerms(*explanation, top), frame.scale());
}

Result<> explainRegion(Project& project, const Invocation& invocation)
{
    const QCommandLineParser& options = invocation.options;
    if (!options.isSet("frame") || !options.isSet("at"))
        return failure(QObject::tr("explain needs --frame F and --at X,Y"));
    const std::size_t top = options.value("top").toUInt();
    if (top == 0)
        return failure(QObject::tr("--top must be a whole number from 1, not \"%1\"").arg(options.value("top")));
    const auto frame = project.dataset().findFrame(options.value("frame")).and_then([&](FrameIndex index) {
        return assessFrame(project.snapshot(), index);
    });
    if (!frame)
        return failure(frame.error());
    return pixelOption(options, "at")
        .and_then([&](Pixel pixel) { return regionAt(frame->segmentation(), pixel); })
        .and_then([&](RegionId id) { return writeExplanation(*frame, id, top, options.value("output")); });
}

Result<> printModel(Project& project, const Invocation& /*invocation*/)
{
    return print(exportModel(project.snapshot()));
}

Result<> importModelFile(Project& project, const Invocation& invocation)
{
    return commitEdit(project, importModel(project.snapshot(), invocation.arguments[1], project.nextRuleId()))
        .map([](int) { tell(QObject::tr("Imported the model. Automatic retraining is off.")); });
}

} // namespace

QList<Command> modelCommands()
{
    return {
        {"train",
         {"PROJECT"},
         QObject::tr("Train and store a model."),
         {{"recipe", QObject::tr("%1; it is remembered.").arg(recipeChoices()), "NAME"}},
         onProject(Access::Edit, Needs::Frames, trainProject)},
        {"predict",
         {"PROJECT"},
         QObject::tr("Print the model's level for every region."),
         {{"points", QObject::tr("Only for these frame,x,y rows, in order."), "CSV"}},
         onProject(Access::Read, Needs::Frames, predict)},
        {"explain",
         {"PROJECT"},
         QObject::tr("Explain one region's level."),
         {{"frame", QObject::tr("The frame."), "F"},
          {"at", QObject::tr("A pixel of the region."), "X,Y"},
          {"top", QObject::tr("How many terms at each node; 5 by default."), "N", "5"},
          {"output", QObject::tr("Write .json, .svg, .png or .dot instead of printing JSON."), "FILE"}},
         onProject(Access::Read, Needs::Frames, explainRegion)},
        {"model export",
         {"PROJECT"},
         QObject::tr("Print the model as JSON, with its classes, rules and tau."),
         {},
         onProject(Access::Read, Needs::Records, printModel)},
        {"model import",
         {"PROJECT", "FILE"},
         QObject::tr("Use an exported model, and add its classes and rules."),
         {},
         onProject(Access::Edit, Needs::Records, importModelFile)},
    };
}

} // namespace beliefnet
