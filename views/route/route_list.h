// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/entry_list.h"
#include "views/common/workbench.h"

namespace beliefnet {

/// The route's legs and its ending, then the routes that it can be compared with. A leg opens its explanation.
class RouteList : public EntryList
{
    Q_OBJECT

public:
    explicit RouteList(Workbench& bench);

    void refresh();

private:
    /// What a row stands for.
    struct Subject {
        std::optional<RegionId> region;
        std::optional<std::size_t> leg;
        std::optional<Route> route;
    };

    void add(const Entry& entry, Subject subject);
    void addOtherRoute(const QString& name, const Route& other);
    void addLogged(const Trace& logged);
    void point(int row);

    Workbench& m_bench;
    QList<Entry> m_pending;
    std::vector<Subject> m_subjects;
};

} // namespace beliefnet
