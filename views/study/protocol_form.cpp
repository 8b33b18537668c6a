// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/protocol_form.h"

#include "views/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace beliefnet {

ProtocolForm::ProtocolForm(StudyRunner& runner)
{
    auto* scope = new QComboBox;
    scope->addItems({tr("Surfaces"), tr("Grass"), tr("All classes")});
    scope->setToolTip(plainToolTip(
        tr("Trees, walls and people are nearly always 9 or 10, so scoring them flatters every system. Surfaces leaves "
           "them out, with water and crops.")));
    auto* splitting = new QComboBox;
    splitting->setObjectName("studySplits");
    splitting->addItems({tr("5 folds"), tr("Random 80/20")});
    splitting->setToolTip(plainToolTip(tr("The folds keep neighbouring frames together. The paper's random splits put "
                                          "near-identical pictures on both sides, and so give higher figures.")));
    auto* repeats = new QSpinBox;
    repeats->setObjectName("studyRepeats");
    repeats->setRange(1, study::mostRepeats);
    repeats->setValue(static_cast<int>(runner.protocol().repeats));
    auto* seed = new QSpinBox;
    seed->setRange(0, 999999);
    seed->setValue(static_cast<int>(runner.protocol().seed));

    auto* form = new QFormLayout;
    form->addRow(tr("Score"), scope);
    form->addRow(tr("Splits"), splitting);
    form->addRow(tr("Repeats"), repeats);
    form->addRow(tr("Seed"), seed);
    setLayout(column({makeHeading(tr("Method")), form}));

    const auto store = [=, &runner] {
        runner.setProtocol({static_cast<study::Scope>(scope->currentIndex()),
                            static_cast<study::Splitting>(splitting->currentIndex()), indexOf(repeats->value()),
                            static_cast<std::uint32_t>(seed->value())});
    };
    connect(splitting, &QComboBox::currentIndexChanged, this, [repeats](int index) {
        repeats->setValue(static_cast<int>(study::usualRepeats(static_cast<study::Splitting>(index))));
    });
    for (QComboBox* combo : {scope, splitting})
        connect(combo, &QComboBox::currentIndexChanged, this, store);
    for (QSpinBox* box : {repeats, seed})
        connect(box, &QSpinBox::valueChanged, this, store);
}

} // namespace beliefnet
