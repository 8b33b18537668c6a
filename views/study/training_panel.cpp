// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/training_panel.h"

#include "model/project/edits.h"
#include "model/project/history_wording.h"
#include "model/wording/knowledge_wording.h"
#include "views/common/level_change_list.h"
#include "views/study/loss_chart.h"
#include "views/study/study_wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace beliefnet {

TrainingPanel::TrainingPanel(Workbench& bench)
    : m_bench(bench), m_automatic(new QCheckBox(tr("Retrain after every edit"))), m_recipe(new QComboBox),
      m_seed(new QSpinBox), m_publishedSettings(new QWidget), m_inputActivation(new QComboBox),
      m_beliefActivation(new QComboBox), m_relations(new QCheckBox(tr("Tell neighbours apart by direction"))),
      m_epochs(new QSpinBox), m_rate(new QDoubleSpinBox), m_modelFacts(makeWrappedLabel({}, "dim")),
      m_changeSummary(makeWrappedLabel({}, "dim")), m_changes(new LevelChangeList(bench, "levelChanges", {}))
{
    m_changeSummary->setObjectName("changeSummary");
    m_changes->setFixedWidth(340);
    auto* chart = new LossChart(bench.trainer(), LossChart::Size::Full);
    chart->setObjectName("lossChart");
    QHBoxLayout* content = row({makeSettings(), column({makeLabel(tr("Loss"), "title"), m_modelFacts, chart}),
                                column({makeLabel(tr("What changed"), "title"), m_changeSummary, m_changes})},
                               28);
    content->setStretch(1, 1);
    setContent(content);

    connect(m_changes, &EntryList::chosen, this, &TrainingPanel::regionChosen);
    connect(&bench.project(), &Project::changed, this, &Panel::invalidate);
    connect(&bench.survey(), &Survey::changesFound, this, &Panel::invalidate);
}

QWidget* TrainingPanel::makeSettings()
{
    for (std::size_t index = 0; index < recipeNames.all.size(); ++index)
        m_recipe->addItem(capitalised(recipePhrase(static_cast<Recipe>(index))));
    for (std::size_t index = 0; index < activationNames.all.size(); ++index) {
        for (QComboBox* combo : {m_inputActivation, m_beliefActivation})
            combo->addItem(activationName(static_cast<Activation>(index)));
    }
    m_seed->setRange(0, 999999);
    m_epochs->setRange(1, 5000);
    m_rate->setDecimals(4);
    m_rate->setRange(0.0001, 0.5);
    m_rate->setSingleStep(0.0005);
    for (QAbstractSpinBox* box : std::initializer_list<QAbstractSpinBox*>{m_seed, m_epochs, m_rate})
        box->setKeyboardTracking(false);
    m_automatic->setObjectName("automaticRetraining");
    m_recipe->setObjectName("recipe");
    m_epochs->setObjectName("epochs");

    const auto addSetting = [this](QFormLayout* form, const QString& name, auto* control, auto signal, auto valueText) {
        QLabel* label = makeLabel(name);
        label->setMinimumWidth(120);
        label->setBuddy(control);
        form->addRow(label, control);
        connect(control, signal, this, [this, name, control, valueText] {
            storeSettings(tr("“%1” to %2").arg(name, std::invoke(valueText, control)));
        });
    };
    auto* general = new QFormLayout;
    auto* published = new QFormLayout;
    addSetting(general, tr("Recipe"), m_recipe, &QComboBox::currentIndexChanged, &QComboBox::currentText);
    addSetting(general, tr("Seed"), m_seed, &QSpinBox::valueChanged, &QSpinBox::text);
    addSetting(published, tr("Input activation"), m_inputActivation, &QComboBox::currentIndexChanged,
               &QComboBox::currentText);
    addSetting(published, tr("Belief activation"), m_beliefActivation, &QComboBox::currentIndexChanged,
               &QComboBox::currentText);
    addSetting(published, tr("Epochs"), m_epochs, &QSpinBox::valueChanged, &QSpinBox::text);
    addSetting(published, tr("Learning rate"), m_rate, &QDoubleSpinBox::valueChanged, &QDoubleSpinBox::text);
    connect(m_relations, &QCheckBox::clicked, this,
            [this](bool isOn) { storeSettings(isOn ? tr("directions on") : tr("directions off")); });
    connect(m_automatic, &QCheckBox::clicked, this,
            [this](bool isOn) { m_bench.submit(setAutomaticRetraining(isOn)); });

    m_publishedSettings->setLayout(column({makeHeading(tr("For the published recipe")), published, m_relations}, 10));
    auto* settings = new QWidget;
    settings->setFixedWidth(300);
    settings->setEnabled(m_bench.project().isEditable());
    settings->setLayout(
        column({makeLabel(tr("Settings"), "title"), m_automatic, general, m_publishedSettings, Stretch()}, 16));
    return settings;
}

void TrainingPanel::storeSettings(const QString& detail)
{
    if (m_isRefreshing)
        return;
    Settings settings = m_bench.contents().settings;
    settings.training.recipe = static_cast<Recipe>(m_recipe->currentIndex());
    settings.training.seed = static_cast<std::uint32_t>(m_seed->value());
    settings.training.published = {static_cast<Activation>(m_inputActivation->currentIndex()),
                                   static_cast<Activation>(m_beliefActivation->currentIndex()),
                                   m_relations->isChecked(), m_epochs->value(), m_rate->value()};
    m_bench.submit(changeSettings(settings, detail));
}

void TrainingPanel::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Snapshot& snapshot = m_bench.snapshot();
    const TrainingOptions& options = snapshot.contents.settings.training;
    m_automatic->setChecked(snapshot.contents.retrainsAutomatically);
    m_recipe->setCurrentIndex(static_cast<int>(options.recipe));
    m_seed->setValue(static_cast<int>(options.seed));
    m_publishedSettings->setEnabled(options.recipe == Recipe::Published);
    m_inputActivation->setCurrentIndex(static_cast<int>(options.published.inputActivation));
    m_beliefActivation->setCurrentIndex(static_cast<int>(options.published.beliefActivation));
    m_relations->setChecked(options.published.useRelations);
    m_epochs->setValue(options.published.epochs);
    m_rate->setValue(options.published.learningRate);

    const QString beliefs = tr("%Ln belief(s)", nullptr, static_cast<int>(snapshot.model().beliefCount()));
    m_modelFacts->setText(
        snapshot.contents.modelNumber
            ? tr("The model has %1, learnt from %Ln label(s).", nullptr, snapshot.trained.stored.labelCount)
                  .arg(beliefs)
            : tr("Nothing has been trained yet, so every class has its baseline level."));
    const auto& changes = m_bench.survey().changes();
    m_changeSummary->setText(changes ? tr("Since the model before: %1.").arg(changesPhrase(*changes))
                                     : tr("After a retraining, the regions whose level it changed are listed here."));
    m_changes->setChanges(changes.value_or(std::vector<LevelChange>()));
}

} // namespace beliefnet
