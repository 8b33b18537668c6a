// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/random.h"
#include "tests/window/driver.h"

#include <QTemporaryDir>

#include <map>

class QFileDialog;

namespace beliefnet::test {

/// Does at random whatever the window offers, short of leaving the project. It knows no control by name, so a new one
/// is tried as soon as it exists. File dialogs only ever get paths in a scratch folder.
class RandomUser
{
public:
    RandomUser(Driver& driver, std::uint64_t seed);

    /// Returns what it did.
    QString act();
    void closeDialogs();

private:
    template <typename List>
    auto pick(const List& list)
    {
        return list[static_cast<qsizetype>(m_random.below(indexOf(list.size())))];
    }

    /// Of a few drawn, the one that has been tried least, so that controls deep in the window get their turn.
    template <typename Object>
    Object* pickFresh(const QList<Object*>& objects)
    {
        const auto tries = [&](const QObject* object) -> int& {
            return m_tries[object->metaObject()->className() + object->objectName()];
        };
        Object* fresh = std::ranges::min({pick(objects), pick(objects), pick(objects)}, {}, tries);
        ++tries(fresh);
        return fresh;
    }

    QWidget& topWindow();
    QWidget* pickWidget();
    QPoint pickPoint(const QWidget& widget);
    QString answer(QFileDialog& dialog);
    QString triggerAction();
    QString useMouse(QWidget& widget);
    QString type(QWidget& widget);
    QString pressKey();

    Driver& m_driver;
    Random m_random;
    std::map<QString, int> m_tries;
    QTemporaryDir m_files;
    QTimer m_nestedLoopWatch;
};

} // namespace beliefnet::test
