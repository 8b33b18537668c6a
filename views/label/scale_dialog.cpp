// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/scale_dialog.h"

#include "model/project/ontology_edits.h"
#include "views/common/controls.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace beliefnet {

void showScaleDialog(Workbench& bench, QWidget& parent)
{
    const LevelScale before = *bench.contents().scale;
    std::array<std::pair<QLineEdit*, QSpinBox*>, Level::count> fields;
    auto* grid = new QGridLayout;
    grid->addWidget(makeHeading(QObject::tr("Name")), 0, 1);
    grid->addWidget(makeHeading(QObject::tr("Of full speed")), 0, 2);
    for (const Level level : allLevels) {
        const auto [name, speed] =
            fields[level.index()] = {new QLineEdit(levelName(before[level.index()])), new QSpinBox};
        name->setObjectName(QString("levelName%1").arg(level.value()));
        name->setAccessibleName(QObject::tr("Name of level %1").arg(level.value()));
        name->setMaxLength(24);
        name->setMinimumWidth(220);
        speed->setObjectName(QString("levelSpeed%1").arg(level.value()));
        speed->setAccessibleName(QObject::tr("Speed on level %1").arg(level.value()));
        speed->setRange(0, 100);
        speed->setSuffix("%");
        speed->setValue(qRound(100 * before[level.index()].speed));
        speed->setEnabled(level < impassableLevel);
        grid->addWidget(makeLabel(QString::number(level.value())), level.value() + 1, 0, Qt::AlignRight);
        grid->addWidget(name, level.value() + 1, 1);
        grid->addWidget(speed, level.value() + 1, 2);
    }
    QLabel* message = makeWrappedLabel({}, "danger");
    message->setObjectName("scaleMessage");
    message->hide();
    QPushButton* save = makeButton(QObject::tr("Save"), "saveScale", "primary");
    save->setEnabled(bench.project().isEditable());
    QDialog* dialog = makeDialog(parent, QObject::tr("Levels"), row({makeCard(column({grid, message}))}), save);
    QObject::connect(save, &QPushButton::clicked, dialog, [&bench, before, fields, message, dialog] {
        LevelScale scale = before;
        for (const Level level : allLevels) {
            const auto [name, speed] = fields[level.index()];
            // A standard name that is only shown translated stays the standard one.
            if (name->text() != levelName(before[level.index()]))
                scale[level.index()].name = name->text().simplified().toStdString();
            scale[level.index()].speed = speed->value() / 100.0;
        }
        const Result<Edit> edit = changeScale(scale);
        message->setText(edit ? QString() : capitalised(edit.error()) + u'.');
        message->setVisible(!edit);
        if (edit && bench.submit(edit))
            dialog->accept();
    });
    dialog->open();
}

} // namespace beliefnet
