// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QFile>

#include <memory>

namespace beliefnet {

/// The sole right to edit a project, for as long as this lives. The kernel keeps it, so it ends with its process,
/// however that ends, and leaves no file behind.
class EditLock
{
public:
    /// The file exists.
    static Result<std::unique_ptr<EditLock>> take(const QString& path);

private:
    QFile m_file;
};

} // namespace beliefnet
