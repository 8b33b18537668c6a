// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/experiments_panel.h"

#include "views/common/entry_list.h"
#include "views/study/findings_view.h"
#include "views/study/protocol_form.h"

#include <QProgressBar>
#include <QStackedWidget>

namespace beliefnet {
namespace {

using RunState = StudyRunner::State;

QString runStateWord(RunState state)
{
    const std::array words{QString(),
                           ExperimentsPanel::tr("waiting"),
                           ExperimentsPanel::tr("running"),
                           ExperimentsPanel::tr("cannot run"),
                           ExperimentsPanel::tr("out of date"),
                           ExperimentsPanel::tr("done")};
    return words.at(indexOf(state));
}

} // namespace

ExperimentsPanel::ExperimentsPanel(Workbench& bench)
    : m_runner(bench.project()), m_list(new EntryList("studyPages", {})), m_runAll(makeButton({}, "runAllExperiments")),
      m_title(makeLabel({}, "title")), m_description(makeWrappedLabel({}, "dim")), m_status(makeLabel()),
      m_progress(new QProgressBar), m_run(makeButton({}, "runExperiment")), m_body(new QStackedWidget),
      m_placeholder(makeWrappedLabel({}, "sentence")), m_findings(new FindingsView(bench))
{
    m_status->setObjectName("studyStatus");
    m_progress->setObjectName("studyProgress");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(180);
    m_run->setMinimumWidth(96);
    m_body->addWidget(makePlaceholder());
    m_body->addWidget(m_findings);
    QVBoxLayout* page =
        column({column({row({m_title, Stretch(), m_status, m_progress, m_run}, 12), m_description}, 4), m_body}, 12);
    page->setStretch(1, 1);
    setContent(row({makeSide(), page}, 24));

    connect(m_run, &QPushButton::clicked, this, [this] {
        if (isQueued())
            m_runner.cancel(experiment());
        else
            m_runner.run(experiment());
    });
    connect(m_findings, &FindingsView::regionChosen, this, &ExperimentsPanel::regionChosen);
    connect(&m_runner, &StudyRunner::changed, this, &Panel::invalidate);
    connect(&m_runner, &StudyRunner::progressed, this, [this](int done, int count) {
        m_progress->setMaximum(std::max(1, count));
        m_progress->setValue(done);
    });
}

QWidget* ExperimentsPanel::makeSide()
{
    auto* side = new QWidget;
    side->setFixedWidth(236);
    side->setLayout(column({m_list, new ProtocolForm(m_runner), m_runAll}, 12));
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && std::exchange(m_current, row) != row)
            refresh();
    });
    connect(m_runAll, &QPushButton::clicked, this, [this] {
        if (m_runner.isBusy()) {
            m_runner.cancelAll();
            return;
        }
        for (const StudyPage& page : std::as_const(m_pages))
            m_runner.run(study::experimentFor(page.report));
    });
    return side;
}

QWidget* ExperimentsPanel::makePlaceholder()
{
    m_placeholder->setObjectName("studyPlaceholder");
    m_placeholder->setAlignment(Qt::AlignCenter);
    QLabel* note = makeWrappedLabel(
        tr("Experiments run in the background on this project's labels, and change nothing in it."), "dim");
    note->setAlignment(Qt::AlignCenter);
    auto* widget = new QWidget;
    widget->setLayout(column({Stretch(), m_placeholder, note, Stretch(), Stretch()}));
    widget->layout()->setContentsMargins(120, 80, 120, 0);
    return widget;
}

bool ExperimentsPanel::isQueued() const
{
    const RunState state = m_runner.state(experiment());
    return state == RunState::Running || state == RunState::Waiting;
}

void ExperimentsPanel::refresh()
{
    QList<Entry> entries;
    for (const StudyPage& page : std::as_const(m_pages))
        entries.append({.title = page.title, .aside = runStateWord(m_runner.state(study::experimentFor(page.report)))});
    m_list->setEntries(entries, m_current);
    m_runAll->setText(m_runner.isBusy() ? tr("Cancel all") : tr("Run all"));

    const StudyPage& page = m_pages[m_current];
    const RunState state = m_runner.state(experiment());
    const auto findings = m_runner.findings(experiment());
    m_title->setText(page.title);
    m_description->setText(page.description);
    m_progress->setVisible(state == RunState::Running);
    const QString runText = findings ? tr("Run again") : tr("Run");
    m_run->setText(isQueued() ? tr("Cancel") : runText);
    setLook(*m_run, isQueued() || state == RunState::Current ? "" : "primary");

    QString status;
    if (state == RunState::Stale)
        status = tr("Out of date: the project or the method has changed");
    else if (isQueued())
        status = state == RunState::Running ? tr("Running…") : tr("Waiting for another experiment…");
    m_status->setText(findings ? status : QString());
    setLook(*m_status, state == RunState::Stale ? "danger" : "dim");
    if (state == RunState::Failed)
        m_placeholder->setText(capitalised(m_runner.problem(experiment())) + u'.');
    else
        m_placeholder->setText(isQueued() ? status : tr("Press Run to measure this on your labels."));
    if (findings)
        m_findings->setFindings(page, findings);
    m_body->setCurrentIndex(findings ? 1 : 0);
}

} // namespace beliefnet
