// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/set_up.h"

#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/formats/terrain_files.h"
#include "model/project/each_frame.h"
#include "model/project/label_edits.h"
#include "model/project/training.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace beliefnet {
namespace {

QList<Record> startingRecords(const Dataset& dataset, const QString& projectPath)
{
    Ontology ontology = standardOntology();
    for (const LegendEntry& entry : dataset.legend) {
        ontology.add({.name = entry.className.toStdString(),
                      .parent = ontology.find(entry.parent.toStdString()).value_or(anyClass),
                      .baseline = entry.baseline});
    }
    QList<Record> records{
        datasetRecord({dataset.root, QFileInfo(projectPath).absoluteDir().relativeFilePath(dataset.root)}),
        settingsRecord({})};
    for (const ClassId id : ontology.ids()) {
        if (id != anyClass && id != unlabelledClass)
            records.append(classRecord(ontology.definition(id), ontology));
    }
    return records;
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
        return snapshot.frames->load(index, snapshot.contents).map([](const auto& loaded) { return loaded.warning; });
    };
    forEachFrame(snapshot.dataset().frameIndices(), check, [&](FrameIndex, const Result<QString>& warning) {
        anyRead = anyRead || warning;
        warnings.append(warning ? *warning : warning.error());
        return true;
    });
    warnings.removeAll(QString());
    if (!anyRead)
        return failure(
            QObject::tr("no frame of the data set can be read: %1").arg(warnings.value(0, snapshot.datasetProblem)));
    return warnings;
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

Result<QStringList> createProject(const QString& datasetFolder, const QString& projectPath, SetUp setUp)
{
    if (QFileInfo::exists(projectPath))
        return fileFailure(projectPath, QObject::tr("the file exists already, and is left as it is"));
    const auto dataset = readDataset(datasetFolder);
    if (!dataset)
        return failure(dataset.error());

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

Result<QString> defaultProjectFor(const QString& datasetFolder)
{
    const QFileInfo folder(QFileInfo(datasetFolder).canonicalFilePath());
    const QByteArray digest =
        QCryptographicHash::hash(folder.filePath().toUtf8(), QCryptographicHash::Md5).toHex().first(8);
    const QDir home(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    QString path = home.filePath("projects/" + digest + u'/' + folder.fileName() + projectSuffix);
    if (QFileInfo::exists(path))
        return path;
    const QString projectFolder = QFileInfo(path).path();
    if (!home.mkpath(projectFolder))
        return fileFailure(projectFolder, QObject::tr("the folder cannot be made"));
    const auto created =
        createProject(datasetFolder, path, datasetFolder == sampleDriveFolder ? SetUp::Train : SetUp::ListFrames);
    if (!created)
        home.rmdir(projectFolder);
    return created.map([&](const QStringList&) { return path; });
}

} // namespace beliefnet
