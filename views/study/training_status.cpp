// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/training_status.h"

#include "views/common/controls.h"
#include "views/study/loss_chart.h"

namespace beliefnet {

TrainingStatus::TrainingStatus(Workbench& bench)
    : m_bench(bench), m_text(makeLabel({}, "dim")), m_button(makeButton({}, "retrainOrCancel"))
{
    m_text->setObjectName("modelStatus");
    m_text->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_button->setMinimumWidth(84);
    QHBoxLayout* line = row({m_text, new LossChart(bench.trainer(), LossChart::Size::Sparkline), m_button}, 10);
    line->setStretch(0, 1);
    setLayout(line);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(m_button, &QPushButton::clicked, this, [this] {
        if (!m_bench.activity().isEmpty())
            m_bench.cancelActivity();
        else if (m_bench.trainer().isRunning())
            m_bench.trainer().cancel();
        else
            m_bench.trainer().retrain();
    });
    connect(&bench.trainer(), &Trainer::progressed, this, &TrainingStatus::refresh);
    connect(&bench.project(), &Project::changed, this, &TrainingStatus::refresh);
    connect(&bench, &Workbench::activityChanged, this, &TrainingStatus::refresh);
    refresh();
}

QString TrainingStatus::modelState() const
{
    const Snapshot& snapshot = m_bench.snapshot();
    const auto number = snapshot.contents.modelNumber;
    const QString name = number ? tr("Model %1").arg(indexOf(*number)) : tr("Baseline levels");
    if (m_bench.trainer().isRunning())
        return tr("%1 · retraining…").arg(name);
    if (snapshot.isModelSettled())
        return number ? tr("%1 · up to date").arg(name) : name;
    return (number && !snapshot.trained.stored.fingerprint ? tr("%1 · provisional") : tr("%1 · behind the edits"))
        .arg(name);
}

void TrainingStatus::refresh()
{
    const Contents& contents = m_bench.contents();
    const bool isBusy = m_bench.trainer().isRunning() || !m_bench.activity().isEmpty();
    const QStringList parts{modelState(), tr("%Ln label(s)", nullptr, contents.levelLabelCount),
                            tr("%Ln rule(s)", nullptr, static_cast<int>(contents.knowledge->rules.size()))};
    m_text->setText(m_bench.activity().isEmpty() ? parts.join(" · ") : m_bench.activity());
    m_button->setText(isBusy ? tr("Cancel") : tr("Retrain"));
    m_button->setEnabled(m_bench.project().isEditable());
    setLook(*m_button, isBusy || m_bench.snapshot().isModelSettled() ? "" : "primary");
}

} // namespace beliefnet
