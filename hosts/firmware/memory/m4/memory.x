/* Part of the MPS2 board's memory. A stack that overflows it does not fault, so there is plenty. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  RAM   : ORIGIN = 0x20000000, LENGTH = 1M
}
