// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/vehicle_dialog.h"

#include "model/project/review_edits.h"
#include "views/common/controls.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace beliefnet {

void openVehicleDialog(Workbench& bench, QWidget& parent)
{
    auto* form = new QFormLayout;
    const auto addField = [&](const char* name, const QString& label, const QString& unit,
                              float (*valueOf)(const Vehicle&)) {
        auto* field = new QDoubleSpinBox;
        field->setObjectName(name);
        field->setSuffix(u' ' + unit);
        field->setSingleStep(0.1);
        field->setRange(valueOf(smallestVehicle), valueOf(largestVehicle));
        field->setValue(valueOf(bench.contents().routeSettings.vehicle));
        form->addRow(label, field);
        return [field] { return static_cast<float>(field->value()); };
    };
    const QString metres = QObject::tr("m");
    const auto width = addField("vehicleWidth", QObject::tr("Width"), metres,
                                [](const Vehicle& vehicle) { return vehicle.width.value; });
    const auto speed = addField("vehicleSpeed", QObject::tr("Speed on level 0"), QObject::tr("m/s"),
                                [](const Vehicle& vehicle) { return vehicle.topSpeed; });
    const auto standOff = addField("vehicleStandOff", QObject::tr("Stand-off from people"), metres,
                                   [](const Vehicle& vehicle) { return vehicle.standOff.value; });
    const auto radius = addField("vehicleRadius", QObject::tr("Turning radius"), metres,
                                 [](const Vehicle& vehicle) { return vehicle.turningRadius.value; });

    QPushButton* save = makeButton(QObject::tr("Save"), "saveVehicle", "primary");
    QDialog* dialog = makeDialog(parent, QObject::tr("Vehicle"),
                                 row({makeCard(column({makeLabel(QObject::tr("Vehicle"), "title"), form}, 12))}), save);
    QObject::connect(save, &QPushButton::clicked, dialog, [=, &bench] {
        RouteSettings settings = bench.contents().routeSettings;
        settings.vehicle = {{width()}, speed(), {standOff()}, {radius()}};
        const QString detail = QObject::tr("the vehicle to %L1 m wide, %L2 m/s, stand-off %L3 m")
                                   .arg(width())
                                   .arg(speed())
                                   .arg(standOff());
        if (bench.submit(changeRouteSettings(settings, detail)))
            dialog->accept();
    });
    dialog->open();
}

} // namespace beliefnet
