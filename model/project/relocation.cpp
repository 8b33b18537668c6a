// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/relocation.h"

#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"

#include <QDir>

namespace beliefnet {

Result<Edit> relocateDataset(const QString& projectPath, const Contents& contents, const QString& folder)
{
    const auto dataset = readDataset(folder, contents.datasetOptions ? *contents.datasetOptions : DatasetOptions());
    if (!dataset)
        return failure(dataset.error());

    const QStringList names = contents.labels.keys() + contents.tags.keys() + contents.decisions.keys();
    QSet<QString> lacking(names.begin(), names.end());
    const qsizetype usedCount = lacking.size();
    for (const FrameIndex index : dataset->frameIndices())
        lacking.remove(dataset->frame(index).name);

    Edit edit{{.action = Action::RelocateDataset, .detail = QDir::toNativeSeparators(dataset->root)},
              {datasetRecord({dataset->root, QFileInfo(projectPath).absoluteDir().relativeFilePath(dataset->root)})}};
    if (lacking.isEmpty())
        return edit;
    const QString example = std::ranges::min(std::as_const(lacking));
    if (lacking.size() == usedCount) {
        return fileFailure(folder,
                           QObject::tr("this data set has none of the project's frames, such as %1").arg(example));
    }
    edit.warnings.append(QObject::tr("this data set lacks %n frame(s) of the project, such as %1; their edits are kept",
                                     nullptr, static_cast<int>(lacking.size()))
                             .arg(example));
    return edit;
}

} // namespace beliefnet
