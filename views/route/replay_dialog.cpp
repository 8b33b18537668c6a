// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/replay_dialog.h"

#include "model/formats/frame_reader.h"
#include "model/wording/time_wording.h"
#include "views/common/controls.h"
#include "views/common/entry_list.h"
#include "views/common/figure_menu.h"
#include "views/common/style.h"
#include "views/paint/explanation_painter.h"
#include "views/paint/route_painter.h"

#include <QDialog>
#include <QPainter>

namespace beliefnet {
namespace {

/// What the dialog's parts share.
struct Showing {
    Decision decision;
    Replay replay;
    /// Null if it cannot be read.
    QImage picture;
    std::size_t step = 0;

    const Replay::Step* currentStep() const { return step < replay.steps.size() ? &replay.steps[step] : nullptr; }

    RouteDrawing drawing() const
    {
        const Replay::Step* lit = currentStep();
        const std::span points(replay.points);
        return {points, decision.settings.vehicle.width, RouteStyle::Chosen,
                lit && lit->lastPoint > lit->firstPoint
                    ? points.subspan(lit->firstPoint, lit->lastPoint - lit->firstPoint + 1)
                    : points.first(0)};
    }
};

class PaintedWidget : public QWidget
{
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    PaintedWidget(QSize minimum, Paint paint) : m_paint(std::move(paint))
    {
        setMinimumSize(minimum);
        offerFigure(*this, QObject::tr("decision"), [this] { return widgetFigure(*this, rect()); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_paint(painter, rect(), themeOf(*this));
    }

private:
    Paint m_paint;
};

void paintScene(QPainter& painter, const QRectF& room, const Showing& showing)
{
    const QRectF whole(0, 0, showing.replay.pictureSize.width, showing.replay.pictureSize.height);
    const QTransform toView = fitting(whole.size(), room, 8);
    painter.fillRect(toView.mapRect(whole), Theme::dark().raised);
    painter.drawImage(toView.mapRect(whole), showing.picture);
    for (const Replay::Region& region : showing.replay.regions) {
        QPainterPath path;
        for (const std::vector<Pixel>& chain : region.chains) {
            QPolygonF polygon;
            for (const Pixel pixel : chain)
                polygon.append({pixel.x + 0.5, pixel.y + 0.5});
            path.addPolygon(toView.map(polygon));
            path.closeSubpath();
        }
        painter.setPen(QPen(levelColour(region.level), 0));
        painter.setBrush(withAlpha(levelColour(region.level), 75));
        painter.drawPath(path);
    }
    paintInside(painter, toView.mapRect(whole), [&](QPainter& inside) {
        paintRoute(inside, showing.drawing(), showing.decision.camera, showing.replay.pictureSize, toView);
    });
}

void paintFromAbove(QPainter& painter, const QRectF& room, const Theme& theme, const Showing& showing)
{
    std::vector<AboveView::Outline> outlines;
    for (const Replay::Region& region : showing.replay.regions)
        outlines.push_back({region.chains, region.level});
    const AboveView view(room);
    painter.fillRect(room, theme.window);
    view.paintGround(painter, outlines, showing.decision.camera, showing.replay.pictureSize, theme);
    view.paintRoute(painter, showing.drawing());
    view.paintScaleBar(painter, theme);
}

void paintStepExplanation(QPainter& painter, const QRectF& room, const Theme& theme, const Showing& showing)
{
    if (!showing.currentStep() || showing.currentStep()->explanation.isEmpty())
        return;
    const ExplanationLayout layout =
        layOutExplanation(storedExplanationBoxes(showing.currentStep()->explanation), room.width());
    painter.setTransform(fitting(layout.size, room, 1), true);
    paintExplanation(painter, layout, theme);
}

QList<Entry> replayEntries(const Showing& showing)
{
    QList<Entry> entries;
    for (const Replay::Step& step : showing.replay.steps)
        entries.append({.title = step.text, .badge = Entry::Badge{step.level}});
    const Vehicle& vehicle = showing.decision.settings.vehicle;
    entries.append({.title = QObject::tr("Vehicle"),
                    .detail = QObject::tr("%L1 m wide · %L2 m/s · stand-off %L3 m · caution %4%")
                                  .arg(vehicle.width.value)
                                  .arg(vehicle.topSpeed)
                                  .arg(vehicle.standOff.value)
                                  .arg(qRound(showing.decision.settings.caution.value * 100))});
    entries.append({.title = QObject::tr("Rules in force"),
                    .detail = showing.replay.rules.isEmpty() ? QObject::tr("None") : showing.replay.rules.join(u'\n')});
    return entries;
}

void showReplay(const std::shared_ptr<Showing>& showing, bool hasPictureChanged, QWidget& parent)
{
    const Decision& decision = showing->decision;
    const QString title =
        (decision.verdict == Verdict::Approved ? QObject::tr("Approved by %1, %2") : QObject::tr("Rejected by %1, %2"))
            .arg(decision.author, timePhrase(decision.time));
    QLabel* note = makeWrappedLabel(
        (QStringList{decision.frame, showing->replay.summary, decision.note}).join(u'\n').trimmed(), "dim");
    note->setObjectName("replayNote");
    QLabel* warning = makeWrappedLabel(
        QObject::tr(
            "The picture has changed, or is gone, since this decision. The outlines and the route are as they were."),
        "danger");
    warning->setObjectName("pictureChanged");
    QLabel* reason = makeWrappedLabel({}, "sentence");
    reason->setObjectName("replayReason");
    auto* steps = new EntryList("replaySteps", {});
    steps->setEntries(replayEntries(*showing), 0);

    auto* scene = new PaintedWidget({640, 300}, [showing](QPainter& painter, const QRectF& room, const Theme&) {
        paintScene(painter, room, *showing);
    });
    auto* above = new PaintedWidget({300, 150}, [showing](QPainter& painter, const QRectF& room, const Theme& theme) {
        paintFromAbove(painter, room, theme, *showing);
    });
    auto* graph = new PaintedWidget({640, 190}, [showing](QPainter& painter, const QRectF& room, const Theme& theme) {
        paintStepExplanation(painter, room, theme, *showing);
    });
    QVBoxLayout* left = column({scene, reason, graph});
    left->setStretchFactor(scene, 2);
    left->setStretchFactor(graph, 1);
    QFrame* right = makeCard(column({makeWrappedLabel(title, "title"), note, warning, above, steps}));
    right->setFixedWidth(350);
    warning->setVisible(hasPictureChanged);
    QDialog* dialog =
        makeDialog(parent, QObject::tr("The decision as it was made"), row({makeCard(left), right}), nullptr);
    dialog->resize(QSize(1240, 760).boundedTo(parent.window()->size() - QSize(40, 40)));

    const auto showStep = [=](int line) {
        showing->step = indexOf(line);
        reason->setText(showing->currentStep() ? showing->currentStep()->reason : QString());
        dialog->update();
    };
    QObject::connect(steps, &EntryList::chosen, dialog, showStep);
    showStep(0);
    dialog->open();
}

} // namespace

void openReplayDialog(Workbench& bench, FrameIndex frame, QWidget& parent)
{
    bench.runInBackground(QObject::tr("Opening the decision…"),
                          [&parent, frame](const Snapshot& snapshot, const CancelCheck&) -> std::function<void()> {
                              const FrameFiles& files = snapshot.dataset().frame(frame);
                              const auto decision = snapshot.contents.decisions.value(files.name);
                              if (!decision)
                                  return [] {};
                              const auto showing =
                                  std::make_shared<Showing>(*decision, unpackReplay(decision->replay),
                                                            readPicture(files.picture).value_or(QImage()));
                              return [&parent, showing, hasChanged = pictureHashOf(files) != decision->pictureHash] {
                                  showReplay(showing, hasChanged, parent);
                              };
                          });
}

} // namespace beliefnet
