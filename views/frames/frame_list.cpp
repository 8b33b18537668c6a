// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/frames/frame_list.h"

#include "views/common/controls.h"
#include "views/common/style.h"
#include "views/frames/frame_list_model.h"
#include "views/paint/marks.h"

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

class FrameDelegate : public QStyledItemDelegate
{
public:
    FrameDelegate(const Survey& survey, QWidget* view) : QStyledItemDelegate(view), m_survey(survey) {}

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
        const FrameSummary* summary = m_survey.summary(static_cast<FrameIndex>(index.row()));
        const QString status = summary ? statusOf(*summary) : QString();
        painter->setFont(figureFont(11));
        painter->setPen(summary && (!summary->problem.isEmpty() || !summary->warnings.isEmpty()) ? theme.danger
                                                                                                 : theme.dimText);
        painter->drawText(caption, Qt::AlignRight | Qt::AlignVCenter, status);
        const int nameWidth = thumbnailSize.width() - painter->fontMetrics().horizontalAdvance(status) - 6;
        painter->setPen(theme.text);
        painter->drawText(caption, Qt::AlignLeft | Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideLeft, nameWidth));
        if (summary && summary->headlineClass)
            paintLevelBadge(*painter, picture.topRight() + QPointF(-14, 14), 10.5, summary->headline);
        painter->restore();
    }

private:
    static QString statusOf(const FrameSummary& summary)
    {
        if (!summary.problem.isEmpty())
            return FrameList::tr("unreadable");
        if (!summary.warnings.isEmpty())
            return FrameList::tr("needs a look");
        if (summary.labelledRegions == 0)
            return FrameList::tr("no labels");
        return FrameList::tr("%1 of %2 labelled").arg(summary.labelledRegions).arg(summary.rateableRegions);
    }

    const Survey& m_survey;
};

} // namespace

FrameList::FrameList(Workbench& bench)
{
    auto* model = new FrameListModel(bench, thumbnailSize * devicePixelRatioF(), this);
    auto* view = new QListView;
    view->setObjectName("frames");
    view->setAccessibleName(tr("Frames"));
    view->setModel(model);
    view->setItemDelegate(new FrameDelegate(bench.survey(), view));
    view->setUniformItemSizes(true);
    view->setAutoScroll(false);
    view->setFocusPolicy(Qt::NoFocus);
    view->setVerticalScrollMode(QListView::ScrollPerPixel);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* search = new QLineEdit;
    search->setObjectName("findFrame");
    search->setPlaceholderText(tr("Find among %n frame(s)", nullptr, model->rowCount()));
    search->setFocusPolicy(Qt::ClickFocus);

    setProperty("look", "card");
    QHBoxLayout* searchRow = row({search});
    searchRow->setContentsMargins(cellPadding, 0, 10, 0);
    setLayout(column({searchRow, view}, 6));
    layout()->setContentsMargins(5, 10, 2, 6);
    setFixedWidth(thumbnailSize.width() + 2 * cellPadding + 17);

    Focus& focus = bench.focus();
    view->setCurrentIndex(model->index(0));
    connect(&focus, &Focus::indexChanged, view, [view, model, &focus] {
        const QModelIndex current = model->index(static_cast<int>(focus.index()));
        const bool isInSight = view->viewport()->rect().contains(view->visualRect(current));
        view->setCurrentIndex(current);
        view->scrollTo(current, isInSight ? QListView::EnsureVisible : QListView::PositionAtCenter);
    });
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, &focus,
            [&focus](const QModelIndex& current) { focus.show(static_cast<FrameIndex>(current.row())); });
    connect(search, &QLineEdit::textEdited, this, [view, model](const QString& text) {
        const QModelIndexList found =
            model->match(model->index(0), Qt::DisplayRole, text.trimmed(), 1, Qt::MatchContains);
        if (!found.isEmpty() && !text.trimmed().isEmpty())
            view->setCurrentIndex(found.first());
    });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        search->clear();
        emit searchFinished();
    });
}

} // namespace beliefnet
