/* Stands in for <malloc.h>, which macOS does not have. */
#include <stdlib.h>
