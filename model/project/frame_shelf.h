// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/stored_model.h"

#include <mutex>

namespace beliefnet {

/// A data set's place in the user's cache folder: one small file for each frame. Any thread or process may use it.
class FrameShelf
{
public:
    explicit FrameShelf(const QString& datasetRoot);

    /// Empty unless the bytes were last written under this key, and are whole.
    std::optional<QByteArray> read(const QString& frame, Fingerprint key) const;
    /// Failure is silent. The first write of a new shelf removes those that nothing has been added to for a month.
    void write(const QString& frame, Fingerprint key, const QByteArray& bytes);

private:
    QString pathOf(const QString& frame) const;

    QString m_folder;
    std::once_flag m_folderMade;
};

} // namespace beliefnet
