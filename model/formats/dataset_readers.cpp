// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"

#include "model/formats/files.h"

#include <QFileInfo>
#include <QObject>

namespace beliefnet {

Result<Dataset> readDataset(const QString& folder, const DatasetOptions& /*options*/)
{
    const QFileInfo info(folder);
    if (!info.isDir())
        return fileFailure(folder, info.exists() ? QObject::tr("a data set is a folder, not a file")
                                                 : QObject::tr("the folder is missing"));
    const QString root = info.canonicalFilePath();
    for (const DatasetReader& reader : {manifestReader, yamahaReader}) {
        if (!reader.recognises(root))
            continue;
        auto dataset = reader.read(root);
        if (dataset && dataset->frameCount() == 0)
            return fileFailure(folder, QObject::tr("the data set has no frames"));
        return dataset;
    }
    return fileFailure(folder, QObject::tr("this is not a data set: it has neither a dataset.json nor Yamaha's frame "
                                           "folders, each with rgb.jpg and labels.png"));
}

} // namespace beliefnet
