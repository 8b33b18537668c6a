// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/actions.h"

#include "views/common/controls.h"

#include <QActionGroup>
#include <QDialog>
#include <QGridLayout>
#include <QMenu>

namespace beliefnet {

QAction* makeAction(QWidget& owner, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run)
{
    auto* action = new QAction(text, &owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    owner.addAction(action);
    if (run)
        QObject::connect(action, &QAction::triggered, &owner, run);
    return action;
}

QAction* makeSwitch(QWidget& owner, const char* name, const QString& text, const QList<QKeySequence>& keys, bool isOn,
                    const std::function<void(bool)>& run)
{
    QAction* action = makeAction(owner, name, text, keys, {});
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::triggered, &owner, run);
    return action;
}

QAction* makeChoiceMenu(QWidget& owner, const char* name, const QString& title, const QStringList& texts,
                        std::size_t chosen, const std::function<void(int)>& choose)
{
    auto* menu = new QMenu(title, &owner);
    auto* group = new QActionGroup(&owner);
    for (int index = 0; index < texts.size(); ++index) {
        menu->addAction(group->addAction(makeSwitch(owner, name, texts[index], {}, std::cmp_equal(index, chosen),
                                                    [choose, index](bool) { choose(index); })));
    }
    return menu->menuAction();
}

void showKeyList(QWidget& window)
{
    QList<std::pair<QString, QString>> lines;
    // Plain keys, which do the everyday work, come first.
    QList<QAction*> actions = window.findChildren<QAction*>();
    std::ranges::stable_partition(actions, [&](const QAction* action) {
        return action->parent() != &window && !action->shortcut()[0].keyboardModifiers().testFlag(Qt::ControlModifier);
    });
    // Keys that mean something in one workspace only come last, under its name.
    const auto groupOf = [](const QAction* action) { return action->parent()->property("keyGroup").toString(); };
    std::ranges::stable_sort(actions, {}, groupOf);
    QString group;
    for (const QAction* action : std::as_const(actions)) {
        if (action->shortcut().isEmpty() || action->objectName().isEmpty())
            continue;
        if (std::exchange(group, groupOf(action)) != groupOf(action))
            lines.append({{}, QObject::tr("%1 workspace").arg(group)});
        // Actions of one family, such as the eleven levels, share a line.
        const QString family = action->property("keyFamily").toString();
        const std::pair line(family.isEmpty() ? action->shortcut().toString(QKeySequence::NativeText) : family,
                             action->iconText());
        const auto same = std::ranges::find(lines, line.second, &std::pair<QString, QString>::second);
        if (same == lines.end())
            lines.append(line);
        else if (same->first != line.first)
            same->first += ", " + line.first;
    }

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(3);
    const qsizetype perColumn = (lines.size() + 1) / 2;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const auto line = static_cast<int>(index % perColumn);
        const auto side = static_cast<int>(index / perColumn * 2);
        grid->addWidget(makeLabel(lines[index].first, "dim"), line, side, Qt::AlignRight);
        grid->addWidget(lines[index].first.isEmpty() ? makeHeading(lines[index].second)
                                                     : makeLabel(lines[index].second),
                        line, side + 1);
    }
    makeDialog(window, QObject::tr("Keys"), row({makeCard(column({grid}))}), nullptr)->open();
}

} // namespace beliefnet
