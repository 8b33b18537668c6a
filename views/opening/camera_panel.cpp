// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/opening/camera_panel.h"

#include "model/formats/camera_file.h"
#include "views/common/file_choice.h"

#include <QCheckBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QtMath>

namespace beliefnet {

CameraPanel::CameraPanel(DatasetDraft& draft)
    : m_draft(draft), m_source(makeWrappedLabel({}, "dim")), m_problem(makeWrappedLabel({}, "danger")),
      m_view(makeField("cameraView", tr("°"), 1,
                       [this](CameraChoice& choice, float degrees) { choice.lens = lensWithView(degrees); })),
      m_height(makeField("cameraHeight", tr(" m"), 2,
                         [](CameraChoice& choice, float metres) { choice.height = Metres{metres}; })),
      m_horizon(makeField("cameraHorizon", {}, 0, [](CameraChoice& choice, float row) { choice.horizonRow = row; })),
      m_bonnet(makeField("cameraBonnet", {}, 0, [](CameraChoice& choice, float row) { choice.bonnetRow = row; })),
      m_isMeasured(new QCheckBox(tr("These are measured")))
{
    m_view->setRange(5, 170);
    m_height->setRange(0.05, 50);
    m_height->setSingleStep(0.05);
    m_isMeasured->setObjectName("cameraMeasured");
    m_source->setObjectName("lensSource");
    auto* form = new QFormLayout;
    form->addRow(tr("View across"), m_view);
    form->addRow(tr("Height above ground"), m_height);
    form->addRow(tr("Horizon row"), m_horizon);
    form->addRow(tr("Bonnet row"), m_bonnet);
    QPushButton* load = makeButton(tr("Load camera_info…"), "loadCamera");
    QPushButton* reset = makeButton(tr("Reset"), "resetCamera");
    setContent(column(
        {makeWrappedLabel(tr("Drag the horizon and the bonnet line until the metre grid lies on the ground.")), form,
         m_isMeasured,
         makeWrappedLabel(
             tr("If not, distances are shown as approximate, and each frame's ground moves its horizon a little."),
             "dim"),
         row({load, reset, Stretch()}), m_source, m_problem, Stretch()},
        10));

    connect(&draft, &DatasetDraft::changed, this, &Panel::invalidate);
    connect(m_isMeasured, &QCheckBox::clicked, this,
            [this](bool isOn) { m_draft.changeCamera([isOn](CameraChoice& choice) { choice.isCalibrated = isOn; }); });
    connect(reset, &QPushButton::clicked, &draft, &DatasetDraft::resetCamera);
    connect(load, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(*this, tr("Load a camera's calibration"), tr("Calibration files (*.yaml *.yml *.txt)"),
                         [this](const QString& path) { loadLens(path); });
    });
}

QDoubleSpinBox* CameraPanel::makeField(const char* name, const QString& suffix, int decimals,
                                       const std::function<void(CameraChoice&, float)>& set)
{
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setSuffix(suffix);
    field->setDecimals(decimals);
    field->setKeyboardTracking(false);
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, set](double value) {
        m_draft.changeCamera([&](CameraChoice& choice) { set(choice, static_cast<float>(value)); });
    });
    return field;
}

Intrinsics CameraPanel::lensWithView(float degrees) const
{
    const Camera camera = m_draft.camera();
    const QSize size = m_draft.frame()->picture.size();
    const float fx = static_cast<float>(size.width()) / 2 / std::tan(qDegreesToRadians(degrees) / 2);
    return {fx, fx * camera.fy / camera.fx, camera.cx, camera.cy, size.width(), size.height()};
}

void CameraPanel::loadLens(const QString& path)
{
    const auto lens = readIntrinsics(path);
    m_problem->setText(lens ? QString() : lens.error());
    if (lens)
        m_draft.changeCamera([&](CameraChoice& choice) { choice.lens = *lens; });
}

void CameraPanel::refresh()
{
    const DecodedFrame* frame = m_draft.frame();
    for (QWidget* control : std::initializer_list<QWidget*>{m_view, m_height, m_horizon, m_bonnet, m_isMeasured})
        control->setEnabled(frame);
    if (!frame)
        return;
    const Camera camera = m_draft.camera();
    const QSize size = frame->picture.size();
    const auto show = [](QDoubleSpinBox* field, double value) {
        const QSignalBlocker blocker(field);
        // Setting the same value again would wipe what is being typed.
        if (field->textFromValue(value) != field->textFromValue(field->value()))
            field->setValue(value);
    };
    if (m_bonnet->maximum() != size.height() || m_horizon->minimum() >= 0) {
        const QSignalBlocker horizonBlocker(m_horizon);
        const QSignalBlocker bonnetBlocker(m_bonnet);
        m_horizon->setRange(-5.0 * size.height(), size.height());
        m_bonnet->setRange(0, size.height());
    }
    show(m_view, qRadiansToDegrees(2 * std::atan(size.width() / 2.0 / camera.fx)));
    show(m_height, camera.height.value);
    show(m_horizon, camera.horizonRow);
    show(m_bonnet, std::min<double>(camera.bonnetRow, size.height()));
    m_isMeasured->setChecked(camera.calibrated);

    const Dataset& dataset = m_draft.dataset();
    const QString& calibration = dataset.frame(m_draft.frameIndex()).calibration;
    const bool isChosen =
        dataset.options.cameras.value(frame->cameraName).lens || dataset.options.cameras.value({}).lens;
    const QString scope = tr("This holds for all frames like this one (%1).").arg(frame->cameraName);
    m_source->setText(isChosen || calibration.isEmpty()
                          ? scope
                          : scope + u' ' +
                                tr("Its calibration is %1.").arg(QDir(dataset.root).relativeFilePath(calibration)));
}

} // namespace beliefnet
