package kob.kit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.Supplier;
import kob.State;

/** The shapes that a bot may have. All but the first are classic. */
enum Form {
    NATIVE("move", State.class),
    BOT_INTERFACE("nextMove", String.class),
    SUPPLIER("get"),
    MAIN("main", String[].class);

    private final String methodName;
    private final Class<?>[] parameters;

    Form(String methodName, Class<?>... parameters) {
        this.methodName = methodName;
        this.parameters = parameters;
    }

    /** The method to call, which the class may have inherited. */
    Method method(Class<?> type) throws NoSuchMethodException {
        Method method;
        try {
            method = type.getDeclaredMethod(methodName, parameters);
        } catch (NoSuchMethodException notDeclared) {
            method = type.getMethod(methodName, parameters);
        }
        method.setAccessible(true);
        return method;
    }

    boolean fits(Class<?> type) {
        if (this == SUPPLIER && !Supplier.class.isAssignableFrom(type)
                || this == BOT_INTERFACE && !implementsBotInterface(type)) {
            return false;
        }
        try {
            if (Modifier.isStatic(method(type).getModifiers())) {
                return true;
            }
            type.getDeclaredConstructor();
            return !Modifier.isAbstract(type.getModifiers());
        } catch (NoSuchMethodException missing) {
            return false;
        }
    }

    private static boolean implementsBotInterface(Class<?> type) {
        if (type == null) {
            return false;
        }
        for (Class<?> implemented : type.getInterfaces()) {
            if (implemented.getSimpleName().equals(BotInterfaces.NAME) || implementsBotInterface(implemented)) {
                return true;
            }
        }
        return implementsBotInterface(type.getSuperclass());
    }
}
