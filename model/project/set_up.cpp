// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/set_up.h"

#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/formats/terrain_files.h"
#include "model/project/each_frame.h"
#include "model/project/frame_digest.h"
#include "model/project/label_edits.h"
#include "model/project/training.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace beliefnet {
namespace {

/// The data set's options, and the ontology's classes from `firstNew` on, once it has all of the legend's.
QList<Record> optionRecords(const Dataset& dataset, Ontology ontology, std::size_t firstNew)
{
    for (const LegendEntry& entry : dataset.legend) {
        ontology.add({.name = entry.className.toStdString(),
                      .parent = ontology.find(entry.parent.toStdString()).value_or(anyClass),
                      .baseline = entry.baseline});
    }
    QList<Record> records;
    for (const ClassId id : ontology.ids()) {
        if (indexOf(id) >= firstNew)
            records.append(classRecord(ontology.definition(id), ontology));
    }
    return records << makeRecord(RecordKind::DatasetOptions, "", datasetOptionsJson(settledOptions(dataset)));
}

QList<Record> startingRecords(const Dataset& dataset, const QString& projectPath)
{
    return QList{datasetRecord({dataset.root, QFileInfo(projectPath).absoluteDir().relativeFilePath(dataset.root)}),
                 settingsRecord({})} +
           optionRecords(dataset, standardOntology(), Ontology().size());
}

/// What only the user can say.
Result<> checkNothingIsOpen(const Dataset& dataset)
{
    if (lacksLegend(dataset)) {
        return fileFailure(dataset.root, QObject::tr("no file names the classes; add a labelmap.txt or, for YOLO, a "
                                                     "data.yaml, or give --legend FILE"));
    }
    if (lacksDepthUnit(dataset)) {
        return fileFailure(dataset.root, QObject::tr("the depth maps do not say their unit; give --depth-unit with m, "
                                                     "mm, 1/256 (ZoeDepth, KITTI) or none"));
    }
    return {};
}

QString defaultProjectPath(const QString& datasetFolder)
{
    const QFileInfo folder(QFileInfo(datasetFolder).canonicalFilePath());
    const QByteArray digest =
        QCryptographicHash::hash(folder.filePath().toUtf8(), QCryptographicHash::Md5).toHex().first(8);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/projects/" + digest + u'/' +
           folder.fileName() + projectSuffix;
}

Result<> writeEmptyProject(const QString& path, const QList<Record>& records, const QString& datasetName)
{
    return Store::create(
        path, records,
        {{}, QDateTime::currentDateTime(), currentUser(), {.action = Action::Create, .detail = datasetName}});
}

Result<QStringList> checkFrames(const Snapshot& snapshot)
{
    QStringList warnings;
    bool anyRead = false;
    const auto check = [&](FrameIndex index) {
        return digestOf(snapshot, index).map([](const FrameDigest& digest) { return digest.warnings; });
    };
    forEachFrame(snapshot.dataset().frameIndices(), check, [&](FrameIndex, const Result<QStringList>& found) {
        anyRead = anyRead || found;
        warnings.append(found ? *found : QStringList{found.error()});
        return true;
    });
    if (!anyRead)
        return failure(
            QObject::tr("no frame of the data set can be read: %1").arg(warnings.value(0, snapshot.datasetProblem)));
    return snapshot.dataset().warnings + warnings;
}

Result<QStringList> populate(const QString& path, SetUp setUp)
{
    if (setUp == SetUp::ListFrames)
        return {};
    const auto opened = Project::open(path, Access::Edit);
    if (!opened)
        return failure(opened.error());
    Project& project = **opened;
    auto warnings = checkFrames(project.snapshot());
    if (!warnings || setUp == SetUp::CheckFrames)
        return warnings;

    const auto imported = importBundled(project.snapshot()).and_then([&](const Edit& edit) {
        *warnings += edit.warnings;
        return project.commit(edit);
    });
    if (!imported || setUp == SetUp::ImportBundledLabels)
        return imported.and_then([&](int) { return warnings; });

    // What a project is made with is its starting point, which undo does not take away.
    return gatherTrainingSet(project.snapshot())
        .and_then([&](const TrainingSet& set) {
            return project.adopt(trainModel(project.snapshot(), set).value_or(project.snapshot().trained),
                                 Action::Create);
        })
        .and_then([&] { return warnings; });
}

} // namespace

Result<QStringList> createProject(const QString& datasetFolder, const QString& projectPath, SetUp setUp,
                                  const DatasetOptions& options)
{
    if (QFileInfo::exists(projectPath))
        return fileFailure(projectPath, QObject::tr("the file exists already, and is left as it is"));
    const auto dataset = readDataset(datasetFolder, options);
    if (const auto ready = dataset.and_then(checkNothingIsOpen); !ready)
        return failure(ready.error());

    const QTemporaryDir draftFolder(QFileInfo(projectPath).absoluteDir().filePath(".beliefnet-XXXXXX"));
    if (!draftFolder.isValid())
        return fileFailure(projectPath, draftFolder.errorString());
    QFile draft(draftFolder.filePath("draft"));
    auto warnings =
        writeEmptyProject(draft.fileName(), startingRecords(*dataset, projectPath), dataset->name).and_then([&] {
            return populate(draft.fileName(), setUp);
        });
    QFile::remove(Store::journalOf(projectPath));
    if (warnings && !draft.rename(projectPath))
        return fileFailure(projectPath, draft.errorString());
    return warnings;
}

Result<QString> defaultProjectFor(const QString& datasetFolder, const DatasetOptions& options)
{
    QString path = defaultProjectPath(datasetFolder);
    if (QFileInfo::exists(path))
        return path;
    const QString projectFolder = QFileInfo(path).path();
    if (!QDir().mkpath(projectFolder))
        return fileFailure(projectFolder, QObject::tr("the folder cannot be made"));
    const auto created = createProject(datasetFolder, path,
                                       datasetFolder == sampleDriveFolder ? SetUp::Train : SetUp::ListFrames, options);
    if (!created)
        QDir().rmdir(projectFolder);
    return created.map([&](const QStringList&) { return path; });
}

bool needsPreview(const QString& datasetFolder)
{
    return !describesItself(datasetFolder) && !QFileInfo::exists(defaultProjectPath(datasetFolder));
}

Result<Edit> changeDatasetOptions(const Snapshot& snapshot, const DatasetOptions& options)
{
    const Ontology& ontology = snapshot.contents.ontology();
    return withOptions(snapshot.dataset(), options).and_then([&](const Dataset& dataset) -> Result<Edit> {
        Edit edit{{.action = Action::ChangeSettings, .detail = QObject::tr("how the data set is read")},
                  optionRecords(dataset, ontology, ontology.size())};
        if (ontology.size() + static_cast<std::size_t>(edit.records.size() - 1) > Ontology::maximumSize)
            return failure(QObject::tr("there are more classes than the limit of %1").arg(Ontology::maximumSize));
        return edit;
    });
}

} // namespace beliefnet
