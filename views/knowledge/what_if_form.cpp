// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/what_if_form.h"

#include "model/project/edits.h"
#include "views/common/controls.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QSlider>

namespace beliefnet {
namespace {

constexpr float gapStepsPerMetre = 10;

int gapSteps(Metres gap)
{
    return qRound(gap.value * gapStepsPerMetre);
}

} // namespace

WhatIfForm::WhatIfForm(Workbench& bench, Context context) : m_focus(bench.focus()), m_context(std::move(context))
{
    setObjectName("scrolled");
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(5);
    const auto addLine = [&](const QString& name, QWidget* control, QWidget* reading) {
        const int line = grid->rowCount();
        QLabel* label = makeWrappedLabel(capitalised(name));
        label->setFixedWidth(122);
        control->setAccessibleName(name);
        control->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(label, line, 0);
        grid->addWidget(control, line, 1, 1, reading ? 1 : 2);
        if (reading)
            grid->addWidget(reading, line, 2);
    };

    for (const auto& [key, values] : knownTagValues(bench.contents())) {
        auto* combo = new QComboBox;
        combo->setObjectName("supposed_" + key);
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        combo->addItem(tr("not set"));
        for (const QString& value : values)
            combo->addItem(tagValueName(key, value), value);
        m_tags.push_back({key.toStdString(), combo});
        addLine(tagKeyName(key), combo, nullptr);
        connect(combo, &QComboBox::currentIndexChanged, this, &WhatIfForm::report);
    }
    for (const Neighbour& thing : movableThings(m_context)) {
        const ThingRow& added = m_things.emplace_back(thing, new QSlider(Qt::Horizontal), makeLabel({}, "dim"));
        added.gap->setObjectName("supposed_" + QString::fromStdString(bench.contents().ontology().name(thing.classId)));
        added.gap->setRange(0, std::max(2 * gapSteps(m_context.tau), gapSteps(thing.gap)) + 2);
        added.gap->setToolTip(tr("Drag to move it, or to the far end to remove it"));
        added.gap->installEventFilter(this);
        added.reading->setFixedWidth(62);
        added.reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        addLine(classPhrase(thing.classId, bench.contents().ontology()), added.gap, added.reading);
        connect(added.gap, &QSlider::valueChanged, this, &WhatIfForm::report);
    }
    setLayout(column({grid, Stretch()}));
    layout()->setContentsMargins(0, 0, 6, 0);
    setSuppositions({});
}

std::vector<Supposition> WhatIfForm::suppositions() const
{
    std::vector<Supposition> result;
    for (const auto& [key, combo] : m_tags) {
        const std::string value = combo->currentData().toString().toStdString();
        const auto real = m_context.tags.find(key);
        if (value == (real == m_context.tags.end() ? "" : real->second))
            continue;
        result.push_back(value.empty() ? Supposition{Supposition::UnsetTag{key}}
                                       : Supposition{Supposition::SetTag{{key, value}}});
    }
    for (const auto& [thing, slider, reading] : m_things) {
        if (slider->value() == slider->maximum())
            result.push_back({Supposition::RemoveNeighbour{thing.region}});
        else if (slider->value() != gapSteps(thing.gap))
            result.push_back(
                {Supposition::MoveNeighbour{thing.region, {static_cast<float>(slider->value()) / gapStepsPerMetre}}});
    }
    return result;
}

void WhatIfForm::setSuppositions(const std::vector<Supposition>& suppositions)
{
    {
        const QSignalBlocker quiet(this);
        const Context supposed = suppose(m_context, suppositions);
        for (const auto& [key, combo] : m_tags) {
            const auto value = supposed.tags.find(key);
            combo->setCurrentIndex(
                value == supposed.tags.end() ? 0 : combo->findData(QString::fromStdString(value->second)));
        }
        for (const auto& [thing, slider, reading] : m_things) {
            slider->setValue(gapSteps(thing.gap));
            for (const Supposition& supposition : suppositions) {
                if (const auto* move = std::get_if<Supposition::MoveNeighbour>(&supposition.change);
                    move && move->region == thing.region) {
                    slider->setMaximum(std::max(slider->maximum(), gapSteps(move->gap) + 1));
                    slider->setValue(gapSteps(move->gap));
                } else if (supposition == Supposition{Supposition::RemoveNeighbour{thing.region}}) {
                    slider->setValue(slider->maximum());
                }
            }
        }
    }
    report();
}

void WhatIfForm::report()
{
    showReadings();
    emit changed();
}

void WhatIfForm::showReadings()
{
    for (const auto& [thing, slider, reading] : m_things) {
        const Metres gap{static_cast<float>(slider->value()) / gapStepsPerMetre};
        reading->setText(slider->value() == slider->maximum() ? tr("gone") : gapPhrase(gap, Precision::Measured));
        setLook(*reading, slider->value() == gapSteps(thing.gap) ? "dim" : "");
    }
}

bool WhatIfForm::eventFilter(QObject* watched, QEvent* event)
{
    const auto thing = std::ranges::find(m_things, watched, &ThingRow::gap);
    if (thing != m_things.end() && event->type() == QEvent::Enter)
        m_focus.light({thing->thing.region});
    else if (event->type() == QEvent::Leave)
        m_focus.light({});
    return false;
}

} // namespace beliefnet
