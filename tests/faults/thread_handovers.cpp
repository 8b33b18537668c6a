// SPDX-License-Identifier: GPL-3.0-or-later
// ThreadSanitizer cannot see the locks inside Qt's libraries. These definitions take the place of the three calls by
// which work and results change threads, and tell it of the order that Qt keeps, and of no more.
#ifdef BELIEFNET_THREAD_SANITIZER

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template <typename Function>
Function* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class DeliveryWatch : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(receiver);
        return false;
    }
};

void watchDeliveries()
{
    qApp->installEventFilter(new DeliveryWatch(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchDeliveries)

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    struct Announced : QRunnable {
        QThreadPool* pool;
        std::function<void()> work;

        void run() override
        {
            __tsan_acquire(this);
            std::exchange(work, nullptr)();
            __tsan_release(pool);
        }
    };
    auto* runnable = new Announced;
    runnable->pool = this;
    runnable->work = std::move(functionToRun);
    __tsan_release(runnable);
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    __tsan_release(object);
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

#endif
