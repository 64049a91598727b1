// Installs what building needs.
import { install } from './dependencies.js';

install('scripts');
