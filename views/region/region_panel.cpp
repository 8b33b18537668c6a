// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/region_panel.h"

#include "views/common/class_picker.h"
#include "views/common/level_badge.h"
#include "views/label/label_desk.h"
#include "views/region/probability_chart.h"

namespace beliefnet {

namespace {

QString modelSentence(const Assessment& assessment)
{
    const QString answer = RegionPanel::tr("The model says %1, %2% sure")
                               .arg(assessment.level->value())
                               .arg(qRound(assessment.confidence() * 100));
    if (assessment.likely.lowest == assessment.likely.highest)
        return answer + u'.';
    return RegionPanel::tr("%1; likely %2 to %3.")
        .arg(answer)
        .arg(assessment.likely.lowest.value())
        .arg(assessment.likely.highest.value());
}

QString sourceSentence(const Focus& focus, RegionId id)
{
    const LabelledRegion& region = focus.frame()->labelled->region(id);
    const Assessment& assessment = focus.frame()->assessment(id);
    QStringList sentences;
    if (const auto count = static_cast<int>(focus.selectedRegions().size()); count > 1)
        return RegionPanel::tr("%n regions are selected. A number labels them all.", nullptr, count);
    if (const auto carried = focus.carried().find(id); carried != focus.carried().end())
        sentences << RegionPanel::tr("Enter takes %1 from the frame before.").arg(carried->second.level.value());
    if (region.remark) {
        sentences << (region.remark == Remark::CannotTell ? RegionPanel::tr("Answered: can't tell.")
                                                          : RegionPanel::tr("Answered: the mask is wrong here."));
    }
    if (const auto& label = region.countingLabel) {
        const QString level = QString::number(label->level->value());
        sentences << (label->author == currentUser() ? RegionPanel::tr("You labelled it %1.").arg(level)
                                                     : RegionPanel::tr("Labelled %1 by %2.").arg(level, label->author));
    }
    if (assessment.level)
        sentences << modelSentence(assessment);
    if (assessment.level && assessment.isUnfamiliar)
        sentences << RegionPanel::tr("Unfamiliar: few labels are like this one.");
    else if (sentences.size() == 1 && assessment.level)
        sentences << RegionPanel::tr("Press a number to correct it.");
    return sentences.join(u'\n');
}

QString alarmSentence(const AssessedFrame& frame, RegionId id)
{
    const LevelRange redLines = frame.assessment(id).redLines;
    QStringList sentences;
    if (frame.assessment(id).redLinesConflict()) {
        sentences << RegionPanel::tr("Red lines disagree: at least %1, at most %2. The more cautious wins.")
                         .arg(redLines.lowest.value())
                         .arg(redLines.highest.value());
    }
    if (frame.labelCrossesRedLine(id)) {
        sentences
            << (frame.labelled->region(id).labelLevel() < redLines.lowest
                    ? RegionPanel::tr("The label crosses a red line, which holds it at %1.")
                          .arg(redLines.lowest.value())
                    : RegionPanel::tr("The label is above a red line's %1, and counts.").arg(redLines.highest.value()));
    }
    const LabelledRegion& region = frame.labelled->region(id);
    if (!region.isAnswered() &&
        std::ranges::any_of(region.labels, [](const Label& label) { return label.level.has_value(); }))
        sentences << RegionPanel::tr("Its label was given for another class, and does not count.");
    return (sentences + frame.warnings.mid(0, 1)).join(u' ');
}

} // namespace

RegionPanel::RegionPanel(Workbench& bench)
    : m_bench(bench), m_class(makeButton({}, "regionClass", "title")), m_badge(new LevelBadge),
      m_levelName(makeLabel({}, "title")), m_demands(makeWrappedLabel({}, "dim")),
      m_source(makeWrappedLabel({}, "dim")), m_alarm(makeWrappedLabel({}, "danger")), m_chart(new ProbabilityChart),
      m_learn(makeButton(tr("Learn this label"), "learnLabel")), m_controls(row({Stretch()}, 6))
{
    m_levelName->setObjectName("levelName");
    m_source->setObjectName("levelSource");
    m_source->setAlignment(Qt::AlignTop);
    m_source->setMinimumHeight(2 * m_source->fontMetrics().lineSpacing());
    m_alarm->setObjectName("regionAlarm");
    m_class->setToolTip(tr("Change the class (C)"));
    m_class->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_learn->setToolTip(tr("One quick step on this label alone, until the next retraining"));
    QHBoxLayout* levels = row({}, 3);
    for (const Level level : allLevels) {
        QPushButton* button = m_levels[level.index()] =
            makeButton(QString::number(level.value()), qPrintable(QString("level%1").arg(level.value())), "level");

        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        connect(button, &QPushButton::clicked, this, [this, level] {
            submitForSelectedRegions(m_bench, [&](const auto& snapshot, const auto& frame, const Regions& regions) {
                return relabel(snapshot, frame, regions, level);
            });
            invalidate();
        });
        levels->addWidget(button, 1);
    }
    setContent(column({m_class, row({m_badge, column({Stretch(), m_levelName, m_demands, Stretch()}, 1)}, 12),
                       column({m_chart, levels}, 4), m_source, m_alarm, m_controls, m_learn}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_class, &QPushButton::clicked, this, &RegionPanel::pickClass);
    connect(m_learn, &QPushButton::clicked, this, &RegionPanel::learnSelection);
    connect(&bench.focus(), &Focus::changed, this, &Panel::invalidate);
}

void RegionPanel::addControls(std::initializer_list<QWidget*> controls)
{
    for (QWidget* control : controls)
        m_controls->insertWidget(m_controls->count() - 1, control);
}

void RegionPanel::pickClass()
{
    const Focus& focus = m_bench.focus();
    const auto id = focus.editableSelection();
    if (!id)
        return;
    const auto* picker = new ClassPicker(*m_class, focus.frame()->ontology(), focus.frame()->classId(*id));
    connect(picker, &ClassPicker::picked, this,
            [this, frame = *focus.frame(), regions = focus.editableRegions()](const QString& name) {
                m_bench.submit(changeClass(m_bench.snapshot(), frame, regions, name));
            });
}

void RegionPanel::learnSelection()
{
    if (const auto id = m_bench.focus().editableSelection()) {
        const LabelledRegion& region = m_bench.focus().frame()->labelled->region(*id);
        if (const auto level = region.labelLevel())
            m_bench.trainer().learn({region.context, *level});
    }
}

void RegionPanel::refresh()
{
    const auto id = m_bench.focus().selection();
    const AssessedFrame* frame = m_bench.focus().frame();
    const auto label = id ? frame->labelled->region(*id).labelLevel() : std::nullopt;
    const bool isEditable = id && m_bench.project().isEditable();
    m_class->setEnabled(isEditable);
    for (const Level level : allLevels) {
        const LevelMeaning& meaning = (*m_bench.contents().scale)[level.index()];
        const QString key = level == keepClearLevel ? "X" : QString::number(level.value());
        m_levels[level.index()]->setToolTip(
            plainToolTip(tr("%1: %2. Key: %3").arg(levelName(meaning), levelDemands(meaning), key)));
        m_levels[level.index()]->setChecked(level == label);
        m_levels[level.index()]->setEnabled(isEditable && frame->role(*id) != Role::Background);
    }
    m_learn->setVisible(isEditable && label && !frame->isBlind() && !m_bench.contents().retrainsAutomatically &&
                        label != frame->assessment(*id).level && isRateable(frame->classId(*id), frame->ontology()));
    m_alarm->setText(id ? alarmSentence(*frame, *id) : QString());
    m_alarm->setVisible(!m_alarm->text().isEmpty());
    m_chart->setFixedHeight(window()->height() < 850 ? 54 : 84);
    m_chart->setProbabilities(id ? frame->assessment(*id).probabilities : PerLevel{});
    m_badge->setLevel(id ? frame->level(*id) : std::nullopt, label ? BadgeShape::Label : BadgeShape::Model);
    if (id) {
        showRegion(*frame, *id);
        return;
    }
    m_class->setText(tr("No region selected"));
    m_levelName->setText(tr("No level"));
    m_demands->setText(tr("Click a region, or press Tab"));
    m_source->setText(tr("Then press a number to label it."));
}

void RegionPanel::showRegion(const AssessedFrame& frame, RegionId id)
{
    const QString name = capitalised(classPhrase(frame.classId(id), frame.ontology()));
    m_class->setText(
        plainCaption(QFontMetrics(figureFont(17, QFont::DemiBold)).elidedText(name, Qt::ElideRight, width() - 60)) +
        " ▾");
    const bool isBackground = frame.role(id) == Role::Background;
    if (const auto level = frame.level(id)) {
        m_levelName->setText(levelName(frame.scale()[level->index()]));
        m_demands->setText(levelDemands(frame.scale()[level->index()]));
    } else if (frame.isBlind() && !isBackground) {
        m_levelName->setText(tr("Your call"));
        m_demands->setText(tr("the model's level is hidden"));
    } else {
        m_levelName->setText(isBackground ? tr("Background") : tr("Unrated"));
        m_demands->setText(tr("not drivable"));
    }
    const QString source = sourceSentence(m_bench.focus(), id);
    const QString hint = isBackground ? tr("Press C to give it another class.") : tr("Press a number to label it.");
    m_source->setText(source.isEmpty() ? hint : source);
}

} // namespace beliefnet
