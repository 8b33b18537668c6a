// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/figure_menu.h"

#include "views/common/controls.h"
#include "views/common/file_choice.h"
#include "views/common/style.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace beliefnet {
namespace {

void copyFigureAsSvg(const Figure& figure)
{
    const QByteArray svg = figureSvg(figure);
    auto* copy = new QMimeData;
    copy->setData("image/svg+xml", svg);
    copy->setText(QString::fromUtf8(svg));
    QGuiApplication::clipboard()->setMimeData(copy);
}

void askToExportFigure(QWidget& widget, const QString& fileName, const QString& filter, const Figure& figure)
{
    chooseFileToSave(widget, QObject::tr("Export"), fileName, {filter}, [&widget, figure](const QString& path) {
        if (const auto written = exportFigure(path, figure); !written) {
            makeDialog(widget, QObject::tr("Nothing was exported"),
                       row({makeCard(column({makeWrappedLabel(written.error(), "danger")}))}), nullptr)
                ->open();
        }
    });
}

class FigureMenuOpener : public QObject
{
public:
    FigureMenuOpener(QWidget& widget, std::function<void(const QContextMenuEvent&)> open)
        : QObject(&widget), m_open(std::move(open))
    {
        widget.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ContextMenu) {
            m_open(*static_cast<QContextMenuEvent*>(event));
            return true;
        }
        // The menu takes the release, so a widget that saw the press would wait for it for ever.
        const bool isClick = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease ||
                             event->type() == QEvent::MouseButtonDblClick;
        if (!isClick || static_cast<QMouseEvent*>(event)->button() != Qt::RightButton)
            return false;
        event->ignore();
        return true;
    }

private:
    std::function<void(const QContextMenuEvent&)> m_open;
};

} // namespace

void offerFigure(QWidget& widget, const QString& name, const FigureSource& source, const MenuFiller& addItems)
{
    new FigureMenuOpener(widget, [=, &widget](const QContextMenuEvent& event) {
        const auto figure = source();
        if (!figure)
            return;
        auto* menu = new QMenu(&widget);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (addItems)
            addItems(*menu, event.pos());
        menu->addSeparator();
        menu->addAction(QObject::tr("Copy as PNG"), menu,
                        [figure] { QGuiApplication::clipboard()->setImage(figureImage(*figure)); });
        menu->addAction(QObject::tr("Copy as SVG"), menu, [figure] { copyFigureAsSvg(*figure); });
        menu->addAction(QObject::tr("Export as PNG…"), menu, [=, &widget] {
            askToExportFigure(widget, name + ".png", QObject::tr("PNG picture (*.png)"), *figure);
        });
        menu->addAction(QObject::tr("Export as SVG…"), menu, [=, &widget] {
            askToExportFigure(widget, name + ".svg", QObject::tr("SVG drawing (*.svg)"), *figure);
        });
        menu->popup(event.globalPos());
    });
}

Figure widgetFigure(QWidget& widget, const QRect& part)
{
    return paintedFigure(part.size(), themeOf(widget).card,
                         [&widget, part](QPainter& painter) { widget.render(&painter, {}, part, {}); });
}

} // namespace beliefnet
