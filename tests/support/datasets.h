// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

#include <QImage>
#include <QTemporaryDir>

namespace beliefnet::test {

/// A scratch folder that holds a small data set in Yamaha's layout, drawn from rectangles. Each of its 512 x 272 frames
/// has sky, trees, grass on both sides of a trail, and a puddle in the left grass.
class DrawnDataset
{
public:
    static inline const Pixel sky{256, 10};
    static inline const Pixel trees{256, 70};
    static inline const Pixel trail{256, 220};
    static inline const Pixel leftGrass{20, 260};
    static inline const Pixel rightGrass{450, 220};
    static inline const Pixel puddle{130, 200};

    /// Frames are named `train/iid900001` and up.
    explicit DrawnDataset(int frameCount = 3);

    QString folder() const { return path("set"); }
    /// In the scratch folder, outside the data set.
    QString path(const QString& name) const { return m_scratch.filePath(name); }
    /// Such as `rgb.jpg` of frame 1.
    QString frameFile(int number, const QString& name) const;
    /// Writes a file in the scratch folder and returns its path.
    QString write(const QString& name, const QByteArray& text) const;

    static QImage mask();
    /// Makes `project.beliefnet` if it is not there, and opens it for editing.
    std::unique_ptr<Project> openProject() const;
    /// The same, with each frame tagged wet and three levels in it: the left grass is low and at its baseline of 2, the
    /// right is tall and 7 where its baseline is 6, and the trees are 9.
    std::unique_ptr<Project> openLabelledProject() const;

private:
    QTemporaryDir m_scratch;
};

} // namespace beliefnet::test
