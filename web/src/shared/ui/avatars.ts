/** The newest known avatar of each user, so that a list that was fetched or saved earlier shows a new picture too. */
import { shallowReactive } from "vue";
import { user } from "@/shared/session";

/** An avatar's address is the user's own path, and a version that rises with each picture. */
const pathOf = (address: string) => address.split("?")[0];
const versionOf = (address: string) => Number(address.split("?v=")[1]);

const announced = shallowReactive(new Map<string | undefined, string>());

export function noteAvatar(address: string) {
  announced.set(pathOf(address), address);
}

export function newestAvatar(address: string): string {
  let newest = address;
  for (const other of [announced.get(pathOf(address)), user.value?.avatar])
    if (other && pathOf(other) === pathOf(address) && versionOf(other) > versionOf(newest)) newest = other;
  return newest;
}
