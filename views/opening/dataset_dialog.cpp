// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/opening/dataset_dialog.h"

#include "model/formats/dataset_readers.h"
#include "model/wording/phrases.h"
#include "views/opening/camera_panel.h"
#include "views/opening/draft_picture.h"
#include "views/opening/mapping_panel.h"

#include <QComboBox>
#include <QDir>
#include <QSlider>
#include <QTabWidget>

namespace beliefnet {
namespace {

/// Runs `update` now, and whenever the draft changes.
void followDraft(DatasetDraft& draft, const QWidget* widget, const std::function<void()>& update)
{
    update();
    QObject::connect(&draft, &DatasetDraft::changed, widget, update);
}

/// Offers every way in which the folder can be read, if there are several.
QComboBox* makeLayoutChoice(DatasetDraft& draft, QWidget* parent)
{
    auto* choice = new QComboBox(parent);
    choice->setObjectName("datasetLayout");
    choice->setAccessibleName(QObject::tr("Layout"));
    const Dataset& dataset = draft.dataset();
    QList<std::pair<Layout, QString>> ways;
    for (const Layout layout : dataset.possibleLayouts) {
        // Those two are plain pictures and masks already.
        if (layout == Layout::Masks && (dataset.layout == Layout::Rugd || dataset.layout == Layout::Rellis))
            continue;
        ways.append({layout, {}});
        choice->addItem(capitalised(layoutPhrase(layout)));
        if (layout != Layout::Coco || dataset.annotationFiles.size() < 2)
            continue;
        for (const QString& file : dataset.annotationFiles) {
            ways.append({layout, file});
            choice->addItem(QObject::tr("COCO, only %1").arg(file));
        }
    }
    choice->setVisible(ways.size() > 1);
    QObject::connect(choice, &QComboBox::activated, &draft,
                     [&draft, ways](int index) { draft.readAs(ways[index].first, ways[index].second); });
    followDraft(draft, choice, [&draft, choice, ways] {
        if (!draft.isListing())
            choice->setCurrentIndex(static_cast<int>(
                ways.indexOf(std::pair(draft.dataset().layout, draft.dataset().options.annotationFile))));
    });
    return choice;
}

/// The worst first, with paths from the data set's folder.
QString draftNotes(const DatasetDraft& draft)
{
    const QStringList& problems = draft.census().problems;
    QStringList notes{draft.problem()};
    if (!problems.isEmpty() && problems != notes) {
        notes.append(
            QObject::tr("%n frame(s) of those tried cannot be read. %1", nullptr, static_cast<int>(problems.size()))
                .arg(problems.first() == draft.problem() ? QString() : problems.first()));
    }
    if (lacksLegend(draft.dataset()))
        notes.append(QObject::tr("No file names the classes. Choose a class for each value in the list."));
    notes += QStringList{draft.frame() ? draft.frame()->warning : QString()} + draft.dataset().warnings;
    notes.removeAll(QString());
    return notes.mid(0, 3).join(u'\n').remove(QDir::toNativeSeparators(draft.dataset().root + u'/'));
}

QFrame* makePreviewCard(DatasetDraft& draft, DraftPicture* picture, Opening opening)
{
    QLabel* summary = makeLabel({}, "dim");
    summary->setObjectName("datasetSummary");
    QLabel* frameName = makeLabel({}, "dim");
    frameName->setFixedWidth(300);
    frameName->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QLabel* notes = makeWrappedLabel();
    notes->setObjectName("datasetNotes");
    auto* frames = new QSlider(Qt::Horizontal);
    frames->setObjectName("previewFrame");
    frames->setAccessibleName(QObject::tr("Frame"));
    QObject::connect(frames, &QSlider::valueChanged, &draft,
                     [&draft](int value) { draft.showFrame(static_cast<FrameIndex>(value)); });
    QLabel* title = makeLabel(draft.dataset().name, "title");
    title->setMaximumWidth(420);
    QHBoxLayout* heading = row({column({title, summary}, 0), Stretch()});
    QFrame* card = makeCard(column({heading, picture, row({frames, frameName}), notes}));
    if (opening == Opening::First)
        heading->addWidget(makeLayoutChoice(draft, card));

    followDraft(draft, card, [=, &draft] {
        const Dataset& dataset = draft.dataset();
        const auto count = static_cast<int>(dataset.frameCount());
        summary->setText(QObject::tr("%1, %n frame(s)", nullptr, count).arg(capitalised(layoutPhrase(dataset.layout))));
        const QSignalBlocker blocker(frames);
        frames->setRange(0, count - 1);
        frames->setValue(static_cast<int>(draft.frameIndex()));
        frames->setEnabled(count > 1);
        frameName->setText(frameName->fontMetrics().elidedText(dataset.frame(draft.frameIndex()).name, Qt::ElideLeft,
                                                               frameName->width()));
        notes->setText(draftNotes(draft));
        setLook(*notes, draft.problem().isEmpty() && draft.census().problems.isEmpty() ? "dim" : "danger");
    });
    return card;
}

/// No unit is chosen until the user chooses one.
QFrame* makeDepthCard(DatasetDraft& draft)
{
    auto* unit = new QComboBox;
    unit->setObjectName("depthUnit");
    unit->setAccessibleName(QObject::tr("Unit of the depth maps"));
    unit->setPlaceholderText(QObject::tr("Choose their unit"));
    unit->addItem(QObject::tr("Metres"), 1.0);
    unit->addItem(QObject::tr("Centimetres"), 100.0);
    unit->addItem(QObject::tr("1/256 m (ZoeDepth, KITTI)"), 256.0);
    unit->addItem(QObject::tr("Millimetres (ROS, ZED)"), 1000.0);
    unit->addItem(QObject::tr("1/5000 m (TUM)"), 5000.0);
    unit->addItem(QObject::tr("Do not use them"), depthUnused);
    if (const auto given = draft.dataset().depthUnitsPerMetre) {
        if (unit->findData(*given) < 0)
            unit->addItem(QObject::tr("1/%1 m").arg(*given), *given);
        unit->setCurrentIndex(unit->findData(*given));
    }
    QObject::connect(unit, &QComboBox::currentIndexChanged, &draft,
                     [&draft, unit] { draft.setDepthUnit(unit->currentData().toDouble()); });
    QLabel* range = makeWrappedLabel({}, "dim");
    range->setObjectName("depthRange");
    QFrame* card = makeCard(column({makeHeading(QObject::tr("Depth maps")), unit, range}));
    followDraft(draft, card, [&draft, range] {
        const auto& perMetre = draft.dataset().depthUnitsPerMetre;
        if (!perMetre)
            range->setText(QObject::tr("The files do not say it, and a wrong unit would make every distance wrong."));
        else if (perMetre == depthUnused)
            range->setText(QObject::tr("Distances come from the camera, over flat ground."));
        else
            range->setText(draft.depthRange() ? depthRangePhrase(*draft.depthRange(), *perMetre)
                                              : draft.depthRange().error());
    });
    return card;
}

} // namespace

void openDatasetDialog(QWidget& parent, const Dataset& dataset, FrameIndex shown, const Ontology& ontology,
                       Opening opening, const std::function<void(const DatasetOptions&)>& use)
{
    const bool isFirst = opening == Opening::First;
    QPushButton* accept = makeButton(isFirst ? QObject::tr("Open") : QObject::tr("Save"), "acceptDataset", "primary");
    QHBoxLayout* content = row({}, 10);
    QDialog* dialog = makeDialog(parent, isFirst ? QObject::tr("Open a data set") : QObject::tr("Data set and camera"),
                                 content, accept);
    // Enter belongs to the list and the fields.
    accept->setDefault(false);
    DatasetDraft& draft = *new DatasetDraft(dataset, ontology, dialog);
    draft.showFrame(shown);

    auto* picture = new DraftPicture(draft);
    auto* mapping = new MappingPanel(draft);
    QFrame* tabs = makeTabbedCard("datasetTabs",
                                  {{QObject::tr("Classes"), mapping}, {QObject::tr("Camera"), new CameraPanel(draft)}});
    QFrame* depth = makeDepthCard(draft);
    for (QFrame* card : {tabs, depth})
        card->setFixedWidth(380);
    content->addWidget(makePreviewCard(draft, picture, opening), 1);
    QVBoxLayout* side = column({tabs, depth}, 10);
    side->setStretch(0, 1);
    content->addLayout(side);

    QObject::connect(tabs->findChild<QTabWidget*>(), &QTabWidget::currentChanged, picture, [picture](int tab) {
        picture->setMode(tab == 0 ? DraftPicture::Mode::Classes : DraftPicture::Mode::Camera);
    });
    QObject::connect(mapping, &MappingPanel::classPointedAt, picture, &DraftPicture::setLitClass);
    QObject::connect(picture, &DraftPicture::classPointedAt, mapping, &MappingPanel::setLitClass);
    QObject::connect(picture, &DraftPicture::classChosen, mapping, &MappingPanel::pickClassFor);
    followDraft(draft, dialog, [&draft, accept, depth] {
        depth->setVisible(draft.dataset().hasDepth());
        accept->setEnabled(!draft.isListing() && !lacksLegend(draft.dataset()) && !lacksDepthUnit(draft.dataset()));
    });
    QObject::connect(accept, &QPushButton::clicked, dialog, [&draft, dialog, use] {
        // A number that is still being typed counts.
        if (QWidget* typing = dialog->focusWidget())
            typing->clearFocus();
        dialog->accept();
        use(settledOptions(draft.dataset()));
    });
    dialog->resize(QSize(1320, 780).boundedTo(parent.window()->size() - QSize(40, 40)));
    dialog->open();
    if (lacksDepthUnit(dataset))
        depth->findChild<QComboBox*>()->setFocus();
}

} // namespace beliefnet
