/** Passes the chosen record file to its page. */
import { shallowRef } from "vue";

/** The record file that the user has opened. A reload loses it. */
export const openedFile = shallowRef<File>();
/** Stands for the file in a query key. Its name will not do, since a file may be opened again after a change. */
export const filesOpened = shallowRef(0);
