// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

#include <QDir>

namespace beliefnet::test {

/// What is timed. Generated files are made in the scratch folder when first asked for, and shared between the parts.
class Inputs
{
public:
    Inputs(const QString& data, const QString& scratch);

    QString yamaha() const { return m_data.filePath("yamaha/yamaha_v0"); }
    QString rellis() const { return m_data.filePath("rellis/Rellis-3D"); }
    /// A path in the scratch folder, cleared of whatever was there.
    QString freshPath(const QString& name) const;
    /// The next program to start has to decode every frame.
    static void forgetDigests();

    /// These give a copy, which may be edited. This one is trained on the bundled labels.
    QString yamahaProject() const;
    /// Trained on about this many labels, of which one in ten is a correction.
    QString labelledProject(int labelCount) const;

    /// In Yamaha's layout. The frames are links to 2,400 seeded crops of its labelled frames, 512 x 272 each.
    QString generatedSet(int frameCount) const;
    /// Two frames of 3840 x 2160, with 2,000 regions each.
    QString crowdedSet() const;

private:
    QString madeOnce(const QString& name, const std::function<void(const QString&)>& make) const;
    QString copyOf(const QString& project) const;
    QString crops() const;

    QDir m_data;
    QDir m_scratch;
};

/// Adds a frame to a data set in Yamaha's layout. The mask holds the legend's values.
void writeFrame(const QString& set, int number, const QImage& picture, const cv::Mat1b& mask);
QString frameFolder(const QString& set, int number);

/// Seeded rules, each about one class and with a condition of one to three parts.
void addGeneratedRules(Project& project, int count);

} // namespace beliefnet::test
