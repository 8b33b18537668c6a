// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/recovery/recovery_bar.h"

#include "views/common/controls.h"
#include "views/recovery/recovery_dialogs.h"

#include <QDir>

namespace beliefnet {

RecoveryBar::RecoveryBar(Workbench& bench, QWidget* parent)
    : QFrame(parent), m_bench(bench), m_title(makeLabel({}, "title")), m_text(makeWrappedLabel({}, "dim")),
      m_saveElsewhere(makeButton(tr("Save elsewhere…"), "saveElsewhere", "primary")),
      m_findDataset(makeButton(tr("Find the data set…"), "findDataset", "primary"))
{
    setObjectName("recoveryBar");
    setProperty("look", "alert");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_title->setObjectName("recoveryTitle");
    m_text->setObjectName("recoveryText");
    QHBoxLayout* line = row({m_title, m_text, m_saveElsewhere, m_findDataset}, 16);
    line->setStretch(1, 1);
    line->setContentsMargins(14, 7, 8, 7);
    setLayout(line);

    connect(m_saveElsewhere, &QPushButton::clicked, this, [this] {
        saveElsewhere(m_bench, *this, [this](const QString& path) { emit m_bench.reopeningWanted(path, {}); });
    });
    connect(m_findDataset, &QPushButton::clicked, this, [this] { findDataset(m_bench, *this); });
    connect(&bench.project(), &Project::savingChanged, this, &RecoveryBar::refresh);
    connect(&bench.focus(), &Focus::changed, this, &RecoveryBar::refresh);
    refresh();
}

QString RecoveryBar::datasetProblem() const
{
    const QString& root = m_bench.project().dataset().root;
    if (!m_bench.snapshot().datasetProblem.isEmpty() || m_bench.focus().problem().isEmpty() || QFileInfo::exists(root))
        return m_bench.snapshot().datasetProblem;
    return tr("the folder %1 is no longer there").arg(QDir::toNativeSeparators(root));
}

void RecoveryBar::refresh()
{
    const Project& project = m_bench.project();
    const int unsaved = project.unsavedEditCount();
    const QString problem = unsaved > 0 ? project.saveProblem() : datasetProblem();
    if (unsaved > 0) {
        m_title->setText(tr("%n edit(s) not saved", nullptr, unsaved));
        m_text->setText(tr("%1. You can go on working: BeliefNet keeps trying.").arg(wrappable(problem)));
    } else {
        m_title->setText(tr("The data set is missing"));
        m_text->setText(tr("Your labels, rules and decisions are safe, but %1.").arg(wrappable(problem)));
    }
    m_saveElsewhere->setVisible(unsaved > 0);
    m_findDataset->setVisible(unsaved == 0 && project.isEditable());
    setVisible(!problem.isEmpty());
}

} // namespace beliefnet
