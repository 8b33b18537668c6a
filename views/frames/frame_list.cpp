// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/frames/frame_list.h"

#include "views/common/controls.h"
#include "views/common/style.h"
#include "views/frames/frame_list_model.h"
#include "views/paint/marks.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace beliefnet {
namespace {

constexpr QSize thumbnailSize(168, 90);
constexpr int cellPadding = 5;
constexpr int captionHeight = 22;

struct FrameStatus {
    QString text;
    bool isAlarming = false;
    std::optional<Level> badge;
};

FrameStatus labelStatusOf(Workbench& bench, FrameIndex frame, const QString& soleAuthor)
{
    const FrameSummary* summary = bench.survey().summary(frame);
    if (!summary)
        return {};
    if (!summary->problem.isEmpty())
        return {FrameList::tr("unreadable"), true, {}};
    const auto badge = soleAuthor.isEmpty() ? summary->headline : std::nullopt;
    if (!summary->warnings.isEmpty())
        return {FrameList::tr("needs a look"), true, badge};
    if (bench.contents().doneFrames.contains(bench.project().dataset().frame(frame).name))
        return {FrameList::tr("✓ done"), false, badge};
    const auto [answered, total] = progressOf({summary->stock}, soleAuthor).regions;
    const QString none = soleAuthor.isEmpty() ? FrameList::tr("no labels") : FrameList::tr("none of yours");
    return {answered == 0 ? none : FrameList::tr("%1 of %2 answered").arg(answered).arg(total), false, badge};
}

FrameStatus routeStatusOf(Workbench& bench, FrameIndex frame)
{
    const RouteSummary* summary = bench.drive().summary(frame);
    if (!summary)
        return {};
    if (summary->concerns)
        return {concernPhrases(summary->concerns).first(), true, summary->level};
    const auto decision = bench.contents().decisions.value(bench.project().dataset().frame(frame).name);
    if (!decision)
        return {{}, false, summary->level};
    return {decision->verdict == Verdict::Approved ? FrameList::tr("approved") : FrameList::tr("rejected"), false,
            summary->level};
}

class FrameDelegate : public QStyledItemDelegate
{
public:
    FrameDelegate(Workbench& bench, const bool& isReviewing, const QString& soleAuthor, QWidget* view)
        : QStyledItemDelegate(view), m_bench(bench), m_isReviewing(isReviewing), m_soleAuthor(soleAuthor)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return thumbnailSize + QSize(2 * cellPadding, 2 * cellPadding + captionHeight);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = themeOf(*option.widget);
        const QRectF picture(option.rect.topLeft() + QPointF(cellPadding, cellPadding), thumbnailSize);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(theme.accent, 1.5));
            painter->setBrush(withAlpha(theme.accent, 52));
            painter->drawRoundedRect(picture.adjusted(-4, -4, 4, captionHeight + 1), 7, 7);
        }
        painter->fillRect(picture, theme.raised);
        if (const auto thumbnail = index.data(Qt::DecorationRole).value<QPixmap>(); !thumbnail.isNull()) {
            QRectF fitted({}, QSizeF(thumbnail.size()).scaled(picture.size(), Qt::KeepAspectRatio));
            fitted.moveCenter(picture.center());
            painter->drawPixmap(fitted.toRect(), thumbnail);
        }

        const QRectF caption(picture.bottomLeft(), QSizeF(picture.width(), captionHeight));
        const auto frame = static_cast<FrameIndex>(index.row());
        const auto [status, isAlarming, badge] =
            m_isReviewing ? routeStatusOf(m_bench, frame) : labelStatusOf(m_bench, frame, m_soleAuthor);
        painter->setFont(figureFont(11));
        painter->setPen(isAlarming ? theme.danger : theme.dimText);
        painter->drawText(caption, Qt::AlignRight | Qt::AlignVCenter, status);
        const int nameWidth = thumbnailSize.width() - painter->fontMetrics().horizontalAdvance(status) - 6;
        painter->setPen(theme.text);
        painter->drawText(caption, Qt::AlignLeft | Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideLeft, nameWidth));
        if (badge)
            paintLevelBadge(*painter, picture.topRight() + QPointF(-14, 14), 10.5, badge);
        painter->restore();
    }

private:
    Workbench& m_bench;
    const bool& m_isReviewing;
    const QString& m_soleAuthor;
};

} // namespace

FrameList::FrameList(Workbench& bench) : m_bench(bench), m_view(new QListView), m_queue(new QComboBox)
{
    auto* model = new FrameListModel(bench, thumbnailSize * devicePixelRatioF(), this);
    m_view->setObjectName("frames");
    m_view->setAccessibleName(tr("Frames"));
    m_view->setModel(model);
    m_view->setItemDelegate(new FrameDelegate(bench, m_isReviewing, m_soleAuthor, m_view));
    m_view->setUniformItemSizes(true);
    m_view->setAutoScroll(false);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* search = new QLineEdit;
    search->setObjectName("findFrame");
    search->setPlaceholderText(tr("Find a frame"));
    search->setFocusPolicy(Qt::ClickFocus);

    setProperty("look", "card");
    m_queue->setObjectName("queue");
    m_queue->setAccessibleName(tr("Frames"));
    m_queue->setFocusPolicy(Qt::TabFocus);
    m_queue->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_queue->addItems({tr("All frames"), tr("Needs attention")});
    QVBoxLayout* searchRow = column({search, m_queue}, 6);
    searchRow->setContentsMargins(cellPadding, 0, 10, 0);
    setLayout(column({searchRow, m_view}, 6));
    layout()->setContentsMargins(5, 10, 2, 6);
    setFixedWidth(thumbnailSize.width() + 2 * cellPadding + 17);

    Focus& focus = bench.focus();
    m_view->setCurrentIndex(model->index(0));
    connect(&focus, &Focus::indexChanged, this, &FrameList::followFocus);
    connect(&bench.drive(), &DriveSurvey::summarised, this, &FrameList::filter);
    connect(&bench.survey(), &Survey::summarised, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(m_queue, &QComboBox::currentIndexChanged, this, [this] {
        if (showsOnlyAttention() && !m_bench.drive().needsAttention(m_bench.focus().index())) {
            const FrameIndex here = m_bench.focus().index();
            m_bench.focus().show(m_bench.drive().nextNeedingAttention(here, 1).value_or(
                m_bench.drive().nextNeedingAttention(here, -1).value_or(here)));
        }
        filter();
        followFocus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, &focus,
            [&focus](const QModelIndex& current) { focus.show(static_cast<FrameIndex>(current.row())); });
    connect(search, &QLineEdit::textEdited, this, [this, model](const QString& text) {
        const QModelIndexList found =
            model->match(model->index(0), Qt::DisplayRole, text.trimmed(), 1, Qt::MatchContains);
        if (!found.isEmpty() && !text.trimmed().isEmpty())
            m_view->setCurrentIndex(found.first());
    });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        search->clear();
        emit searchFinished();
    });
}

void FrameList::setReviewing(bool isReviewing)
{
    m_isReviewing = isReviewing;
    m_queue->setVisible(isReviewing);
    filter();
}

void FrameList::setSoleAuthor(const QString& author)
{
    m_soleAuthor = author;
    m_view->viewport()->update();
}

bool FrameList::showsOnlyAttention() const
{
    return m_isReviewing && m_queue->currentIndex() == 1;
}

void FrameList::followFocus()
{
    if (showsOnlyAttention())
        filter();
    const QModelIndex current = m_view->model()->index(static_cast<int>(m_bench.focus().index()), 0);
    const bool isInSight = m_view->viewport()->rect().intersects(m_view->visualRect(current));
    m_view->setCurrentIndex(current);
    m_view->scrollTo(current, isInSight ? QListView::EnsureVisible : QListView::PositionAtCenter);
}

/// The frame that is shown always keeps its row.
void FrameList::filter()
{
    int waiting = 0;
    for (int line = 0; line < m_view->model()->rowCount(); ++line) {
        const auto frame = static_cast<FrameIndex>(line);
        const bool needsAttention = m_bench.drive().needsAttention(frame);
        waiting += needsAttention ? 1 : 0;
        if (const bool isHidden = showsOnlyAttention() && !needsAttention && frame != m_bench.focus().index();
            isHidden != m_view->isRowHidden(line))
            m_view->setRowHidden(line, isHidden);
    }
    m_queue->setItemText(0, tr("All %Ln frame(s)", nullptr, m_view->model()->rowCount()));
    m_queue->setItemText(1, tr("Needs attention: %L1").arg(waiting));
    m_view->viewport()->update();
}

} // namespace beliefnet
